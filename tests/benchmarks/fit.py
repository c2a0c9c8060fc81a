"""The fit in CPython beside scikit-learn's: of every table, or of those named."""

import platform
from collections import defaultdict
from functools import partial
from statistics import geometric_mean

import sklearn

from tests.benchmarks.tables import PUBLIC, chosen
from tests.benchmarks.timing import our_fit, peer_fits, seconds


def successors(tables):
    """C4.5 and CART, unpruned, beside the same fit by scikit-learn with codes read as numbers."""
    print("\n| Table | C4.5, ms | CART, ms | scikit-learn, ms | C4.5, times as long | CART, times as long |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, make in tables.items():
        columns = make()
        c45, cart = (seconds(partial(our_fit, columns, algorithm)) for algorithm in ("c45", "cart"))
        peer = min(map(seconds, peer_fits(columns, our_fit(columns, "c45").table)))
        print(
            f"| {name:19} | {1000 * c45:7.1f} | {1000 * cart:7.1f} | {1000 * peer:7.1f} "
            f"| {c45 / peer:5.2f} | {cart / peer:5.2f} |",
            flush=True,
        )


def main(names):
    tables = chosen(names)
    print(f"Python {platform.python_version()}, scikit-learn {sklearn.__version__}, CPU time\n")
    print("| Table | Kind | Rows | Nodes | id3core, ms | scikit-learn, ms | Times as fast |")
    print("|---|---|--:|--:|--:|--:|--:|")
    ratios, times = defaultdict(list), {}
    for name, make in tables.items():
        columns = make()
        tree = our_fit(columns)
        table, nodes = tree.table, len(tree.nodes)
        del tree
        kind = "numeric" if any(a.kind == "numeric" for a in table.attributes) else "categorical"
        ours = times[name] = seconds(partial(our_fit, columns))
        peer = min(map(seconds, peer_fits(columns, table)))
        ratios[kind].append(peer / ours)
        print(
            f"| {name:19} | {kind:11} | {len(table):7,} | {nodes:6,} "
            f"| {1000 * ours:7.1f} | {1000 * peer:7.1f} | {peer / ours:5.2f} |",
            flush=True,
        )
    print()
    for kind, each in ratios.items():
        print(
            f"- {kind}: {geometric_mean(each):.2f} times as fast (geometric mean), at worst {min(each):.2f}"
        )
    for name, time in times.items():
        if f"{name}0" in times:
            print(f"- {name} with ten times the rows: {times[f'{name}0'] / time:.1f} times the time")
    successors({name: make for name, make in tables.items() if names or name in PUBLIC})
