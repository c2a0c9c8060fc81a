"""ID3 written straight from its rules, slowly and with no code of the core's."""

from collections import Counter
from itertools import pairwise
from math import log2


def entropy(rows):
    return -sum(n / len(rows) * log2(n / len(rows)) for n in Counter(row["y"] for row in rows).values())


def divide(rows, name, threshold):
    parts = {}
    for row in rows:
        value = row[name]
        branch = value if threshold is None or value == "" else "<=" if value <= threshold else ">"
        parts.setdefault(branch, []).append(row)
    return parts


def gain(rows, name, threshold):
    parts = divide(rows, name, threshold).values()
    bits = entropy(rows) - sum(len(part) / len(rows) * entropy(part) for part in parts)
    return bits if bits > 1e-12 else 0


def first_best(scored):
    top = max(score for score, *_ in scored)
    return next(each for each in scored if each[0] >= top - 1e-12)


def candidates(rows, numeric):
    """The gain, name and threshold of each attribute that divides the rows."""
    for name in list(rows[0])[:-1]:
        values = {row[name] for row in rows}
        if len(values) > 1:
            thresholds = [None]
            if name in numeric:
                known = sorted(values - {""})
                thresholds = [(low + high) / 2 for low, high in pairwise(known)] or known
            yield first_best([(gain(rows, name, threshold), name, threshold) for threshold in thresholds])


def id3(rows, numeric, options, forced=None, path=(), above=()):
    """By path: a node's counts, answer, split and reason to stop. `forced` maps a path to a split."""
    counts = Counter(row["y"] for row in rows)
    lineage = (counts, *above)
    answer = min(counts, key=lambda label: ([-each[label] for each in lineage], label))
    found = list(candidates(rows, numeric))
    name, threshold = (forced or {}).get(path, (None, None))
    wishes = [(name, cut if threshold is None else threshold) for _, other, cut in found if other == name]
    split = stop = None
    if len(counts) == 1:
        stop = "pure"
    elif wishes and len(divide(rows, *wishes[0])) > 1:
        split = wishes[0]
    elif options.max_depth is not None and len(path) >= options.max_depth:
        stop = "max_depth"
    elif len(rows) < options.min_rows:
        stop = "min_rows"
    elif not found:
        stop = "indivisible"
    elif first_best(found)[0] < options.min_gain - 1e-12:
        stop = "min_gain"
    else:
        split = first_best(found)[1:]
    nodes = {path: (dict(counts), answer, split, stop)}
    if split:
        for branch, part in divide(rows, *split).items():
            nodes |= id3(part, numeric, options, forced, (*path, (split[0], branch)), lineage)
    return nodes
