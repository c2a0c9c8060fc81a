"""What a tree says, and how far to trust it."""

from collections.abc import Mapping

from id3core.analysis.evaluation import verdict
from id3core.analysis.evaluation.outcome import Outcome
from id3core.analysis.rules import Rule, rules
from id3core.analysis.summary import summarise
from id3core.analysis.trace import Json
from id3core.locales import Text, joined, say, sentences
from id3core.teaching.cases.brief import Page, Teller, is_uneven, sought_among
from id3core.tree.model import Tree

MOST_GROUPS = 12
_THIN = 5


def groups(teller: Teller) -> list[Json]:
    """The largest leaves. With two classes, those richest in the one sought come first."""
    return [
        {"name": _who(teller, rule), "counts": list(rule.node.counts), "answer": rule.node.vote()[0]}
        for rule in _leaves(teller)
    ]


def says(teller: Teller) -> Page:
    """For each class, the leaf that holds most of it among those that answer it."""
    tree, leaves = teller.tree, [rule for rule in rules(teller.tree) if not rule.is_fallback]
    if not tree.root.split:
        return Page(say("cases.no_split", label=teller.label(tree.prediction(tree.root))))
    counts = tree.root.counts
    order = sorted(range(len(counts)), key=lambda index: (index != teller.sought, -counts[index]))
    told: list[Text] = []
    never: list[Text] = []
    for index in order:
        label, name = teller.label(index), tree.table.target.values[index]
        if not (own := [rule for rule in leaves if rule.label == name]):
            never.append(say("cases.never_answers", label=label))
            continue
        rule = max(own, key=lambda each: (each.node.counts[index], -each.rows))
        share, usual = rule.confidence, counts[index] / len(tree.table)
        who = _who(teller, rule)
        parts = [say("cases.group", who=who, rows=rule.rows, share=share, label=label, usual=usual)]
        if not told and rule is not max(own, key=lambda each: (each.confidence, each.rows)):
            parts.append(say("cases.holds_most", label=label, right=rule.node.counts[index]))
        told.append(sentences(parts))
    lead, *notes = told[:4] + never[:4]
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
        notes += _two_errors(teller, outcome)
        notes += [dict(stakes)] if stakes else []
    elif scores.correct < scores.rows:
        cells = [(t, a) for t in range(len(classes)) for a in range(len(classes)) if t != a]
        truth, answer = max(cells, key=lambda cell: matrix[cell[0]][cell[1]])
        names = {"truth": teller.label(classes[truth]), "answer": teller.label(classes[answer])}
        notes.append(
            say("cases.confused", **names, rows=matrix[truth][answer], wrong=scores.rows - scores.correct)
        )
    options = teller.tree.options
    if options.prunes_by != "none" and options.max_depth is not None and scores.accuracy > baseline.accuracy:
        notes.append(say("cases.tuned"))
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


def _two_errors(teller: Teller, outcome: Outcome) -> list[Text]:
    """Both ways to be wrong. They are misses and false alarms only where one class is the exception."""
    matrix, baseline = outcome.scores.matrix, outcome.baseline
    sizes = list(map(sum, matrix))
    one = sought_among(sizes)
    sought, other = (teller.label(outcome.classes[index]) for index in (one, 1 - one))
    errors = say(
        "cases.two_errors" if is_uneven(sizes) else "cases.both_errors",
        sought=sought,
        other=other,
        missed=matrix[one][1 - one],
        sought_rows=sizes[one],
        alarms=matrix[1 - one][one],
        other_rows=sizes[1 - one],
    )
    if not is_uneven(sizes) or baseline.matrix[one][one]:
        return [errors]
    recall = matrix[one][one] / sizes[one]
    return [say("cases.uneven", rare=sought, common=other, baseline=baseline.accuracy, recall=recall), errors]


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
    if (sought := teller.sought) is None:
        return largest
    return sorted(largest, key=lambda rule: -rule.node.counts[sought] / rule.rows)


def _who(teller: Teller, rule: Rule) -> Text:
    parts = [condition.text(teller.labels) for condition in rule.conditions]
    return joined(parts, by="common.and") if parts else say("cases.all_rows")
