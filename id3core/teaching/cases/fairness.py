"""How a tree treats the groups of a sensitive column, whether or not it asks for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from id3core.analysis.evaluation.predicting import predict_rows
from id3core.analysis.evaluation.reading import table_samples
from id3core.analysis.trace import Json
from id3core.locales import Text, quoted, say
from id3core.table.sheet import Sheet
from id3core.teaching.cases.brief import Page, Teller
from id3core.tree.measures import SLIGHT, entropy, information_gain

_MOST_VALUES = 8


def fairness(teller: Teller, sheet: Sheet, sensitive: Sequence[str]) -> tuple[Page, list[Json]] | None:
    """The text, and each column's groups with the tree's answers. `None` if no such column is left."""
    table = teller.tree.table
    columns = {
        column.name: [column.cells[row] for row in table.sheet_rows]
        for column in sheet.columns
        if column.name in sensitive and column.name != table.target.name
    }
    columns = {name: cells for name, cells in columns.items() if 1 < len({*cells}) <= _MOST_VALUES}
    if not columns:
        return None
    answers = predict_rows(teller.tree, table_samples(table))
    used = [name for name in columns if name in teller.asked]
    lead = say("cases.uses" if used else "cases.does_not_use", names=teller.columns(used or list(columns)))
    notes, figures = [], []
    for name, cells in columns.items():
        tally = Counter(zip(cells, answers, strict=True))
        groups = [
            {
                "name": teller.labels.value(name, value),
                "counts": [tally[value, each] for each in table.target.values],
            }
            for value, _ in Counter(cells).most_common()
        ]
        figures.append({"title": teller.labels.column(name), "groups": groups})
        notes += _gap(teller, name, groups) + _proxy(teller, name, cells, sensitive)
    return Page(lead, [*notes, say("cases.not_enough")]), figures


def _gap(teller: Teller, name: str, groups: list[Json]) -> list[Text]:
    """The groups that are given the class sought most and least often."""
    if (sought := teller.sought) is None:
        return []
    rates = [(each["counts"][sought] / sum(each["counts"]), each) for each in groups]
    (low, least), (high, most) = (end(rates, key=lambda pair: pair[0]) for end in (min, max))
    if low == high:
        return []
    ends = {"most": quoted(most["name"]), "least": quoted(least["name"]), "high": high, "low": low}
    return [say("cases.gap", name=teller.column(name), label=teller.label(sought), **ends)]


def _proxy(teller: Teller, name: str, cells: list[str], sensitive: Sequence[str]) -> list[Text]:
    """The tree's question that, put to every row, tells most about the column."""
    tree, values = teller.tree, sorted({*cells})
    gains: dict[str, float] = defaultdict(float)
    splits = {
        (split.attribute.name, split.threshold): split
        for node in tree.nodes
        if (split := node.split) and split.attribute.name not in sensitive
    }
    for (asked, _), split in splits.items():
        tallies = [Counter(cells[row] for row in rows.numbers()) for rows in tree.rows.divide(split).values()]
        gain = information_gain([[tally[value] for value in values] for tally in tallies])
        gains[asked] = max(gains[asked], gain)
    if max(gains.values(), default=0) < SLIGHT:
        return []
    best = max(gains, key=gains.__getitem__)
    share = gains[best] / entropy(list(Counter(cells).values()))
    return [say("cases.proxy", name=teller.column(name), proxy=teller.column(best), share=share)]
