# X: the rows, a dict each.  y: their classes.  features: the names.
from collections import Counter
from math import log2


def entropy(y):
    shares = [count / len(y) for count in Counter(y).values()]
    return sum(-p * log2(p) for p in shares)


def split(X, y, feature):
    parts = {}  # value -> (its rows, their classes)
    for value in sorted({row[feature] for row in X}):
        at = [i for i, row in enumerate(X) if row[feature] == value]
        parts[value] = [X[i] for i in at], [y[i] for i in at]
    return parts


def information_gain(X, y, feature):
    after = 0
    for _, labels in split(X, y, feature).values():
        after += len(labels) / len(y) * entropy(labels)
    return entropy(y) - after


def choose_best_feature(X, y, features=None):
    gains = {f: information_gain(X, y, f) for f in features or X[0]}
    top = max(gains.values())
    # Of equal gains, the leftmost column wins.
    return next(f for f in gains if gains[f] >= top - 1e-12)


def build_tree(X, y, features, ranking=None):
    # The commonest class first. A tie keeps the parent's order.
    ranking = sorted(ranking or sorted(set(y)), key=y.count, reverse=True)
    useful = [f for f in features if len({row[f] for row in X}) > 1]
    if len(set(y)) == 1 or not useful:
        return ranking[0]  # A leaf is a class.
    best = choose_best_feature(X, y, useful)
    node = {"feature": best, "majority": ranking[0], "children": {}}
    rest = [f for f in useful if f != best]
    for value, (rows, labels) in split(X, y, best).items():
        node["children"][value] = build_tree(rows, labels, rest, ranking)
    return node


def predict(tree, sample):
    while isinstance(tree, dict):
        # A value without a branch gets the node's majority.
        value = sample.get(tree["feature"])
        tree = tree["children"].get(value, tree["majority"])
    return tree


tree = build_tree(X, y, features)
print(f"H(D) = {entropy(y):.3f}")
for feature in features:
    print(f"Gain({feature}) = {information_gain(X, y, feature):.3f}")
print(X[0], "->", predict(tree, X[0]))
