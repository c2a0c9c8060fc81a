"""Why a binary tree on one-hot columns differs from ID3's, told with the table's own columns."""

from collections.abc import Iterator

from id3core.analysis.summary import summarise
from id3core.locales import Text, listed, quoted, say
from id3core.table.labels import Labels
from id3core.teaching.code.rival.binary import Binary
from id3core.teaching.code.rival.one_hot import Indicator, categories, most_columns
from id3core.tree.measures import TOLERANCE
from id3core.tree.model import Node, Tree


def reasons(id3: Tree, binary: Binary, labels: Labels) -> Iterator[Text]:
    """A paragraph each: the encoding, the first question, what follows from it, and the rest."""
    by_name = {each.name: each for each in binary.columns}
    asks = {node: by_name[node.split.attribute.name] for node in binary.tree.nodes if node.split}
    yield from _encoding(id3, binary.columns, labels)
    if binary.tree.root in asks:
        yield _roots(id3.root, binary.tree.root, asks[binary.tree.root], labels)
    if again := next(_asked_again(asks), None):
        first, second = (quoted(each.title(labels)) for each in again)
        name = quoted(labels.column(again[0].attribute.name))
        yield say("rival.again", name=name, first=first, second=second)
    ours, theirs = summarise(id3), summarise(binary.tree)
    if (ours.leaves, ours.depth) != (theirs.leaves, theirs.depth):
        yield say(
            "rival.shapes", leaves=ours.leaves, depth=ours.depth, others=theirs.leaves, deep=theirs.depth
        )
    yield say("rival.unseen")
    yield say("rival.ties" if binary.version else "rival.ties_cart")
    if binned := [each.name for each in categories(id3.table) if each.treatment.cuts is not None]:
        yield say("rival.binned", names=listed((quoted(labels.column(name)) for name in binned), 3))


def _encoding(id3: Tree, columns: list[Indicator], labels: Labels) -> Iterator[Text]:
    attributes = categories(id3.table)
    shown = id3.root.split.attribute if id3.root.split else attributes[0]
    own = [quoted(each.title(labels)) for each in columns if each.attribute is shown]
    yield say(
        "rival.encoding",
        name=quoted(labels.column(shown.name)),
        count=len(own),
        own=listed(own, 3),
        attributes=len(attributes),
        columns=len(columns),
    )
    most = most_columns(id3.table)
    if many := [quoted(labels.column(each.name)) for each in attributes if len(set(each.codes)) > most]:
        yield say("rival.capped", names=listed(many, 3), most=most)


def _roots(ours: Node, theirs: Node, asked: Indicator, labels: Labels) -> Text:
    assert ours.split  # A one-hot column divides the rows only if its attribute does.
    return say(
        "rival.roots_level" if abs(ours.gain - theirs.gain) <= TOLERANCE else "rival.roots",
        name=quoted(labels.column(ours.split.attribute.name)),
        branches=len(ours.children),
        gain=ours.gain,
        column=quoted(asked.title(labels)),
        binary=theirs.gain,
    )


def _asked_again(asks: dict[Node, Indicator]) -> Iterator[tuple[Indicator, Indicator]]:
    """Pairs of columns of one attribute that lie on one path, the upper first."""
    for node in sorted(asks, key=lambda node: node.depth):
        for above in node.lineage():
            if above is not node and asks[above].attribute is asks[node].attribute:
                yield asks[above], asks[node]
