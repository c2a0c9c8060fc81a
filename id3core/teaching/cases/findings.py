"""What a tree says, and how far to trust it."""

from collections.abc import Mapping

from id3core.analysis.evaluation import verdict
from id3core.analysis.evaluation.outcome import Outcome
from id3core.analysis.rules import Rule, rules
from id3core.analysis.summary import summarise
from id3core.analysis.trace import Json
from id3core.locales import Text, joined, say, sentences
from id3core.teaching.cases.brief import Page, Teller
from id3core.tree.model import Tree

MOST_GROUPS = 12
_THIN = 5
_UNEVEN = 2 / 3


def groups(teller: Teller) -> list[Json]:
    """The largest leaves. With two classes, those in which the smaller is commonest come first."""
    return [
        {"name": _who(teller, rule), "counts": list(rule.node.counts), "answer": rule.node.vote()[0]}
        for rule in _leaves(teller)
    ]


def says(teller: Teller) -> Page:
    """For each class, the leaf that holds most of it among those that answer it."""
    tree, leaves = teller.tree, [rule for rule in rules(teller.tree) if not rule.is_fallback]
    if not tree.root.split:
        return Page(say("cases.no_split", label=teller.label(tree.prediction(tree.root))))
    counts, rare = tree.root.counts, teller.rare
    order = sorted(range(len(counts)), key=lambda index: counts[index] * (-1 if rare is None else 1))
    told, never = [], []
    for index in order:
        label, name = teller.label(index), tree.table.target.values[index]
        if not (own := [rule for rule in leaves if rule.label == name]):
            never.append(say("cases.never_answers", label=label))
            continue
        rule = max(own, key=lambda each: each.node.counts[index])
        share, usual = rule.confidence, counts[index] / len(tree.table)
        told.append(
            say("cases.group", who=_who(teller, rule), rows=rule.rows, share=share, label=label, usual=usual)
        )
    lead, *notes = [*told[:4], *never[:4]]
    if thin := sum(rule.rows < _THIN for rule in leaves):
        notes.append(say("cases.thin", leaves=thin, rows=_THIN))
    if len(leaves) > MOST_GROUPS:
        notes.append(say("cases.largest_only", shown=MOST_GROUPS, leaves=len(leaves)))
    return Page(lead, [*notes, say("cases.not_cause")])


def trust(teller: Teller, outcome: Outcome, stakes: Mapping[str, str] | None) -> Page:
    """Held-out accuracy against guessing, and the errors that the accuracy hides."""
    scores, baseline = outcome.scores, outcome.baseline
    standing = _standing(scores.accuracy, baseline.accuracy, scores.rows)
    lead = sentences(
        [
            say("cases.held", rows=scores.rows, held=scores.accuracy, baseline=baseline.accuracy),
            say(f"cases.guess_{standing}"),
        ]
    )
    matrix, classes = scores.matrix, outcome.classes
    sizes = list(map(sum, matrix))
    notes = []
    if len(classes) == 2 and all(sizes):
        rare = sizes.index(min(sizes))
        common = 1 - rare
        names = {"rare": teller.label(classes[rare]), "common": teller.label(classes[common])}
        if sizes[common] >= _UNEVEN * scores.rows and baseline.matrix[rare][rare] == 0:
            recall = matrix[rare][rare] / sizes[rare]
            notes.append(say("cases.uneven", **names, baseline=baseline.accuracy, recall=recall))
        missed, alarms = matrix[rare][common], matrix[common][rare]
        notes.append(
            say(
                "cases.two_errors",
                **names,
                missed=missed,
                rares=sizes[rare],
                alarms=alarms,
                commons=sizes[common],
            )
        )
        notes += [dict(stakes)] if stakes else []
    elif scores.correct < scores.rows:
        cells = [(t, a) for t in range(len(classes)) for a in range(len(classes)) if t != a]
        truth, answer = max(cells, key=lambda cell: matrix[cell[0]][cell[1]])
        names = {"truth": teller.label(classes[truth]), "answer": teller.label(classes[answer])}
        notes.append(
            say("cases.confused", **names, rows=matrix[truth][answer], wrong=scores.rows - scores.correct)
        )
    return Page(lead, notes)


def pruning(tree: Tree, outcome: Outcome, full: Tree, unpruned: Outcome) -> Page:
    """The full tree against the pruned one, on the same held-out rows."""
    before, after = unpruned.scores, outcome.scores
    lead = say(
        "cases.pruning",
        full=summarise(full).leaves,
        pruned=summarise(tree).leaves,
        rows=after.rows,
        before=before.accuracy,
        after=after.accuracy,
    )
    training = unpruned.training.accuracy
    notes = [say(f"cases.pruned_{_standing(after.accuracy, before.accuracy, after.rows)}")]
    if _standing(training, before.accuracy, before.rows) == "ahead":
        notes.append(say("cases.memorised", training=training, held=before.accuracy))
    if tree.options.max_depth is not None:
        notes.append(say("cases.also_limited", depth=tree.options.max_depth))
    return Page(lead, notes)


def _standing(one: float, other: float, rows: int) -> str:
    if rows < verdict.FEWEST_TO_JUDGE:
        return "unjudged"
    return (
        "ahead"
        if verdict.is_ahead(one, other, rows)
        else "behind"
        if verdict.is_ahead(other, one, rows)
        else "level"
    )


def _leaves(teller: Teller) -> list[Rule]:
    leaves = [rule for rule in rules(teller.tree) if not rule.is_fallback]
    largest = sorted(leaves, key=lambda rule: -rule.rows)[:MOST_GROUPS]
    if (rare := teller.rare) is None:
        return largest
    return sorted(largest, key=lambda rule: -rule.node.counts[rare] / rule.rows)


def _who(teller: Teller, rule: Rule) -> Text:
    parts = [condition.text(teller.labels) for condition in rule.conditions]
    return joined(parts, by="common.and") if parts else say("cases.all_rows")
