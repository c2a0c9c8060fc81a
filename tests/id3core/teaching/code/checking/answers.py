"""Answers as learners might write them: right ones, and ones with a known mistake."""

PRELUDE = """
import math
from collections import Counter
import numpy as np

def groups(keys, y):
    return [[label for key, label in zip(keys, y) if key == each] for each in set(keys)]
"""

ENTROPY = """
def entropy(y):
    shares = [y.count(label) / len(y) for label in set(y)]
    return -sum(p * math.log2(p) for p in shares)
"""
NUMPY_ENTROPY = """
def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return -(p * np.log2(p)).sum()
"""
GAIN = """
def information_gain(X, y, feature):
    parts = groups([row[feature] for row in X], y)
    return entropy(y) - sum(len(part) / len(y) * entropy(part) for part in parts)
"""
NUMPY_GAIN = """
def information_gain(X, y, feature):
    column, y = np.array([row[feature] for row in X]), np.array(y)
    table = np.array([[np.sum((column == v) & (y == c)) for c in np.unique(y)] for v in np.unique(column)])
    joint = table / len(y)
    terms = joint * np.log2(joint / np.outer(joint.sum(1), joint.sum(0)))
    return np.nansum(terms)
"""
CHOOSE = """
def choose_best_feature(X, y, features=None):
    return max(features or X[0], key=lambda name: information_gain(X, y, name))
"""
BUILD = """
def build_tree(X, y, features):
    common = Counter(y).most_common(1)[0][0]
    if len(set(y)) == 1: return y[0]
    if not features: return common
    best = choose_best_feature(X, y, features)
    rest = [name for name in features if name != best]
    children = {}
    for value in sorted({row[best] for row in X}):
        rows = [row for row in X if row[best] == value]
        labels = [label for row, label in zip(X, y) if row[best] == value]
        children[value] = build_tree(rows, labels, rest)
    return {"feature": best, "majority": common, "children": children}
"""
NUMPY_BUILD = """
def build_tree(X, y, features):
    X, y = np.array(X), np.array(y)
    classes, counts = np.unique(y, return_counts=True)
    if len(classes) == 1 or len(features) == 0:
        return classes[counts.argmax()]
    features = np.array(features)
    best = features[np.argmax([information_gain(list(X), list(y), name) for name in features])]
    column = np.array([row[best] for row in X])
    rest = features[features != best]
    children = {v: build_tree(X[column == v], y[column == v], rest) for v in np.unique(column)}
    return {"feature": best, "majority": np.array(classes[counts.argmax()]), "children": children}
"""
PREDICT = """
def predict(tree, sample):
    if not isinstance(tree, dict): return tree
    value = sample[tree["feature"]]
    if value not in tree["children"]: return tree["majority"]
    return predict(tree["children"][value], sample)
"""
RATIO = """
def gain_ratio(X, y, feature):
    shares = [n / len(X) for n in Counter(row[feature] for row in X).values()]
    spread = -sum(p * math.log2(p) for p in shares)
    if spread == 0: return 0
    return information_gain(X, y, feature) / spread
"""
THRESHOLD = """
def best_threshold(values, y):
    ordered = sorted(set(values))
    def gain(cut):
        parts = groups([value <= cut for value in values], y)
        return entropy(y) - sum(len(part) / len(y) * entropy(part) for part in parts)
    cuts = [(low + high) / 2 for low, high in zip(ordered, ordered[1:])]
    return max(cuts, key=gain, default=None)
"""


def edit(code, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in code
        code = code.replace(old, new)
    return code


WEIGHT, CHOICE = "len(part) / len(y) * entropy(part)", "choose_best_feature(X, y, features)"
PURE, SPENT = "if len(set(y)) == 1: return y[0]", "if not features: return common"
REST = "rest = [name for name in features if name != best]"
UNSEEN = 'if value not in tree["children"]: return tree["majority"]'
MEAN_GAIN = edit(GAIN, WEIGHT, "entropy(part) / len(parts)")
LAST_OF_TIES = edit(
    BUILD, CHOICE, "choose_best_feature(X, y, features[::-1])", "Counter(y)", "Counter(y[::-1])"
)
STOPS_AT_ZERO = edit(BUILD, REST, f"if information_gain(X, y, best) < 1e-9: return common\n    {REST}")

RIGHT = {
    "entropy": [
        ENTROPY,  # It gives -0.0 for one class.
        NUMPY_ENTROPY,
        edit(NUMPY_ENTROPY, "-(p * np.log2(p)).sum()", "np.array(-(p * np.log2(p)).sum(), dtype=np.float32)"),
        edit(
            ENTROPY, "math.log2(p)", "math.log(p + 1e-12, 2)", "    return", "    print(y); y.clear(); return"
        ),
    ],
    "information_gain": [
        GAIN,
        NUMPY_GAIN,
        NUMPY_ENTROPY + GAIN,
        edit(ENTROPY, "y.count(label) / len(y) for label in set(y)", "n / sum(y) for n in y")
        + edit(GAIN, "entropy(y)", "entropy(Counter(y).values())", "y(part)", "y(Counter(part).values())"),
    ],
    "choose_best_feature": [
        CHOOSE,
        edit(CHOOSE, "features or X[0]", "reversed(features or list(X[0]))"),
        edit(CHOOSE, ", features=None", "", "features or ", ""),
        edit(CHOOSE, "=None", "", " or X[0]", ""),
        "def choose_best_feature(X, y):\n"
        "    return np.array(list(X[0]))[np.argmax([information_gain(X, y, name) for name in X[0]])]",
    ],
    "build_tree": [
        BUILD,
        NUMPY_BUILD,
        edit(BUILD, CHOICE, "choose_best_feature(X, y)", "[row for", "[{f: row[f] for f in rest} for"),
        LAST_OF_TIES,
        STOPS_AT_ZERO,
        edit(BUILD, "children = {}", "children = {best.lower() + digit: common for digit in '1234'}"),
        edit(BUILD, REST, "rest = features; rest.remove(best)", "return {", "rest.append(best); return {"),
    ],
    "predict": [
        PREDICT,
        edit(
            PREDICT,
            "return tree\n",
            "return np.str_(tree)\n",
            'tree["majority"]',
            'np.array(tree["majority"])',
        ),
        "def predict(tree, sample):\n    while type(tree) is dict:\n"
        "        tree = tree['children'].get(sample[tree['feature']], tree['majority'])\n    return tree",
    ],
    "gain_ratio": [
        RATIO,
        edit(RATIO, "math.log2", "np.log2"),
        edit(ENTROPY + GAIN + RATIO, "log2", "log"),  # The base cancels.
    ],
    "best_threshold": [
        THRESHOLD,
        edit(THRESHOLD, "max(cuts", "max(cuts[::-1]"),
        edit(THRESHOLD, "max(cuts", "max((cut for cut in cuts if gain(cut) > 1e-9)"),
        edit(THRESHOLD, "sorted(set(values))", "np.unique(values)"),
    ],
}

FIXED_CLASSES = edit(ENTROPY, "set(y)", "('yes', 'no')")

MISTAKEN = [
    ("entropy", edit(ENTROPY, "log2", "log"), ["natural_log"]),
    ("entropy", edit(NUMPY_ENTROPY, "log2", "log"), ["natural_log"]),
    ("entropy", edit(ENTROPY, "log2", "log10"), ["common_log"]),
    ("entropy", edit(ENTROPY, "-sum", "sum"), ["lost_minus"]),
    ("entropy", edit(ENTROPY, "-sum", "sum", "log2", "log"), ["natural_log", "lost_minus"]),
    ("entropy", FIXED_CLASSES, ["log_of_zero"]),
    ("entropy", edit(FIXED_CLASSES, "math.", "np."), ["log_of_zero"]),
    ("entropy", edit(ENTROPY, "return ", ""), ["no_return"]),
    ("information_gain", MEAN_GAIN, ["unweighted"]),
    ("information_gain", edit(GAIN, WEIGHT, "entropy(part)"), ["unweighted"]),
    ("information_gain", edit(GAIN, "entropy(y) - ", "-entropy(y) + "), ["lost_minus"]),
    ("information_gain", edit(NUMPY_GAIN, "nansum", "sum"), ["log_of_zero"]),
    ("information_gain", edit(NUMPY_GAIN, "log2", "log"), ["natural_log"]),
    ("information_gain", edit(ENTROPY, "log2", "log") + GAIN, ["natural_log"]),
    ("choose_best_feature", edit(CHOOSE, "max", "min"), ["minimum"]),
    ("choose_best_feature", edit(ENTROPY + GAIN + CHOOSE, "max", "min", "log2", "log"), ["minimum"]),
    ("choose_best_feature", MEAN_GAIN + CHOOSE, ["unweighted"]),
    ("choose_best_feature", edit(ENTROPY, "-sum", "sum") + GAIN + CHOOSE, ["lost_minus"]),
    ("choose_best_feature", edit(CHOOSE, "return ", ""), ["no_return"]),
    ("build_tree", edit(BUILD, "(rows, labels,", "(X, y,"), ["whole_table"]),
    ("build_tree", edit(BUILD, REST, "rest = features; rest.remove(best)"), ["shared_features"]),
    ("build_tree", edit(BUILD, PURE, ""), ["no_pure_case"]),
    ("build_tree", edit(BUILD, SPENT, ""), ["no_base_case"]),
    ("build_tree", edit(BUILD, SPENT, "", PURE, ""), ["no_base_case"]),
    ("build_tree", edit(BUILD, "(rows, labels, rest", "(X, y, features"), ["endless"]),
    (
        "build_tree",
        edit(BUILD, CHOICE, "min(features, key=lambda f: information_gain(X, y, f))"),
        ["minimum"],
    ),
    ("build_tree", edit(BUILD, "return {", "{"), ["no_return"]),
    ("predict", edit(PREDICT, UNSEEN, ""), ["unseen_value"]),
    ("predict", edit(PREDICT, 'tree["majority"]', "None"), ["unseen_value"]),
    ("predict", edit(PREDICT, "return predict", "predict"), ["no_return"]),
    ("gain_ratio", edit(RATIO, "if spread == 0: return 0", ""), ["zero_split_information"]),
    ("gain_ratio", edit(RATIO, "if spread == 0: return 0", "", "math.", "np."), ["zero_split_information"]),
    ("gain_ratio", edit(RATIO, "log2", "log"), ["natural_log"]),
    ("gain_ratio", edit(RATIO, "-sum", "sum"), ["lost_minus"]),
    ("best_threshold", edit(THRESHOLD, "max(", "min("), ["minimum"]),
    ("best_threshold", edit(THRESHOLD, WEIGHT, "entropy(part) / 2"), ["unweighted"]),
    ("best_threshold", edit(THRESHOLD, "(low + high) / 2", "low"), ["not_midpoint"]),
]

WRONG_IN_OTHER_WAYS = [
    ("entropy", "def entropy(y): return 1"),
    ("entropy", "def entropy(y): return float('nan')"),
    ("entropy", "def entropy(y): return '0.0'"),
    ("entropy", "def entropy(): return 0"),
    ("entropy", "def entropy(y): raise SystemExit"),
    ("entropy", edit(ENTROPY, "log2(p)", "log2(-p)")),
    ("entropy", edit(ENTROPY, "-sum(p * math.log2(p) for", "1 - sum(p * p for")),
    ("information_gain", edit(GAIN, "entropy(y) - ", "")),
    ("information_gain", "def information_gain(X, y, feature): return 0"),
    ("information_gain", edit(GAIN, "row[feature]", "row['A']")),
    ("choose_best_feature", "def choose_best_feature(X, y): return list(X[0])[0]"),
    ("choose_best_feature", "def choose_best_feature(X, y): return np.array(list(X[0]))"),
    ("choose_best_feature", edit(CHOOSE, "features or ", "")),
    ("build_tree", "def build_tree(X, y, features): return Counter(y).most_common(1)[0][0]"),
    ("build_tree", edit(BUILD, CHOICE, "features[0]")),
    ("build_tree", edit(BUILD, "return common", "return comon")),
    ("build_tree", edit(BUILD, "return common", "return y[0]")),
    ("build_tree", edit(BUILD, '"majority": common', '"majority": y[0]')),
    ("build_tree", edit(BUILD, "labels, rest)", "labels, rest[:3])")),
    ("build_tree", edit(BUILD, "for row in X}):", "for row in X})[1:]:")),
    ("build_tree", edit(BUILD, "children = {}", "children = {'other': None}")),
    ("build_tree", edit(BUILD, '"children": children', '"branches": children')),
    ("predict", edit(PREDICT, 'tree["majority"]', "'yes'")),
    ("predict", edit(PREDICT, 'tree["feature"]', 'tree["attribute"]')),
    ("gain_ratio", edit(RATIO, " / spread", "")),
    ("best_threshold", edit(THRESHOLD, "sorted(set(values))", "values")),
]
