"""Requests about a tree's If-Then rules."""

from collections.abc import Iterator
from typing import Literal

from id3core.analysis import rules
from id3core.analysis.conditions import Condition
from id3core.analysis.csv_export import rules_csv
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.locales import say


def listing(experiment: Experiment) -> Json:
    """Every rule. Rules share most of their conditions, so each is worded once and referred to by place."""
    tree, labels = experiment.tree, experiment.labels
    places: dict[Condition, int] = {}
    leaves: list[Json] = []
    fallbacks: list[Json] = []
    for number, rule in enumerate(rules.rules(tree), 1):
        when = [places.setdefault(condition, len(places)) for condition in rule.conditions]
        entry = {"number": number, "node": rule.node.id, "when": when}
        if rule.is_fallback:
            fallbacks.append(entry)
        else:
            leaves.append(entry | {"rows": rule.rows, "support": rule.support, "confidence": rule.confidence})
    return {
        "conditions": [condition.text(labels) for condition in places],
        "leaves": leaves,
        "fallbacks": fallbacks,
        "about_fallbacks": say("export.fallbacks"),
        "remarks": list(rules.provisos(tree, labels)),
    }


def export(experiment: Experiment, form: Literal["txt", "csv", "py"], language: str) -> str:
    """The rules as the text of a file."""
    tree, labels = experiment.tree, experiment.labels
    if form == "csv":
        return rules_csv(tree, labels, language)
    if form == "py":
        from id3core.analysis.python_code import python_lines

        lines = python_lines(tree, experiment.sheet, language, labels)
    else:
        lines = (line[language] for line in rules.rule_lines(tree, labels))
    return "\n".join(lines) + "\n"


METHODS = {"list": listing, "export": export}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The rules."""
    yield "list", {}
