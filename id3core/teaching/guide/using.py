"""Stages 5 and 6: reading a rule's figures, and taking a sample through the tree."""

from id3core.analysis.holdout import sample_at
from id3core.analysis.rules import rules
from id3core.analysis.wording import number
from id3core.locales import Text, joined, rounded, say, sentences
from id3core.table.table import MISSING
from id3core.teaching.guide.question import MOST_CHOICES, Asker, Choice, Question, figure_choices
from id3core.teaching.guide.recursion import path_to
from id3core.tree.model import Node, Tree
from id3core.tree.predict import predict
from id3core.tree.splits import Value

SHORT_PATH = 3


def rule_figures(ask: Asker) -> Question:
    """The confidence of a short rule with many rows or, if it is never wrong, its support."""
    tree = ask.tree
    leaves = [rule for rule in rules(tree) if not rule.is_fallback]
    rule = min(leaves, key=lambda each: (max(len(each.conditions), SHORT_PATH), -each.rows))
    right, in_class = max(rule.node.counts), tree.root.counts[rule.node.vote()[0]]
    assert rule.confidence is not None
    about = {"rows": rule.rows, "right": right, "in_class": in_class, "answer": ask.label(rule.label)}
    figures = {
        "support": rule.support,
        "confidence": rule.confidence,
        "recall": right / in_class,
        "per_rule": 1 / len(leaves),
    }
    asked = "support" if rule.confidence == 1 else "confidence"
    answer = figures.pop(asked)
    figures |= {"complement": 1 - answer, "certain": 1.0}
    conditions = joined((each.text(ask.labels) for each in rule.conditions), by="export.and")
    stated = ask.say("rules.rule" if rule.conditions else "rules.always", conditions=conditions, **about)
    return Question(
        sentences([stated, ask.say("rules.counts", **about), ask.say(f"rules.ask_{asked}")]),
        figure_choices(
            answer,
            ask.say(f"rules.why_{asked}", **about),
            [(figure, ask.say(f"rules.{key}", **about)) for key, figure in figures.items()],
            lambda share: f"{rounded(100 * share, 1)}%",
        ),
        rule.node.id,
    )


def row_for(tree: Tree) -> int:
    """A row with a short path, which ends in a rarer class if it can."""
    usual = tree.prediction(tree.root)

    def awkward(leaf: Node) -> tuple[int, bool, bool, float]:
        return max(leaf.depth, SHORT_PATH), tree.prediction(leaf) == usual, leaf.depth < 2, -sum(leaf.counts)

    rows = tree.rows_at(min((node for node in tree.nodes if not node.split), key=awkward))
    _, row = max(zip(rows.weights(), rows.numbers(), strict=True))
    return row


def sample_for(tree: Tree) -> dict[str, Value]:
    """What the tree asks of that row, and one value more."""
    whole = sample_at(tree.table, row_for(tree))
    ends = [node for node, _ in predict(tree, whole).blend]
    asked = {node.split.attribute.name for end in ends for node in end.lineage() if node.split}
    spare = [name for name, value in whole.items() if name not in asked and value != MISSING][:1]
    return {name: value for name, value in whole.items() if name in asked or name in spare}


def inference(ask: Asker) -> Question:
    """The class that the tree gives a sample."""
    tree, sample = ask.tree, sample_for(ask.tree)
    found, usual = predict(tree, sample), tree.prediction(tree.root)
    end, classes = found.path[-1], tree.table.target.values
    way = "blend" if end.split else "path" if end.parent else "one_leaf"
    why = ask.say(f"predict.{way}", where=path_to(ask, end), answer=ask.label(found.label))
    offered = list(dict.fromkeys([found.label, usual, *classes]))[: MOST_CHOICES - 1]
    choices = [
        Choice(
            f"class {name}",
            ask.labels.value(tree.table.target.name, name),
            name == found.label,
            why if name == found.label else ask.say("predict.usual" if name == usual else "predict.other"),
        )
        for name in classes
        if name in offered
    ]
    choices.append(Choice("none", ask.say("predict.none"), False, ask.say("predict.why_none")))
    cells = joined((_cell(ask, name, value) for name, value in sample.items()), by="guide.predict.comma")
    return Question(ask.say("predict.prompt" if sample else "predict.blank", sample=cells), choices)


def _cell(ask: Asker, name: str, value: Value) -> Text:
    shown = ask.labels.value(name, value) if isinstance(value, str) else number(float(value or 0))
    return say("guide.predict.cell", attribute=ask.labels.column(name), value=shown)
