"""Requests about the comparison with scikit-learn. The reader's options have no part in it."""

from collections.abc import Iterator

from id3core.analysis import trace
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment
from id3core.locales import Text, say
from id3core.table.labels import Labels
from id3core.teaching.code.rival import downloads
from id3core.teaching.code.rival.binary import Binary, asked, by_cart
from id3core.teaching.code.rival.comparison import entry, verdict
from id3core.teaching.code.rival.entrant import entrant
from id3core.teaching.code.rival.ground import PLAN, Ground, answers_of, ground_for
from id3core.teaching.code.rival.one_hot import labels_for
from id3core.teaching.code.rival.reasons import reasons
from id3core.tree.grow import grow


def compare(experiment: Experiment) -> Json:
    """The comparison with the core's CART. For a table as it was built, the page has scikit-learn's."""
    ground = _ground(experiment)
    return comparison(ground, by_cart(ground, experiment.progress), experiment.labels)


def comparison(ground: Ground, binary: Binary, labels: Labels) -> Json:
    """The lab's ID3 beside a binary tree, and why they differ."""
    id3 = grow(ground.training)
    outline = trace.outline(binary.tree)
    for node, prediction in zip(outline["nodes"], binary.predictions, strict=True):
        node["prediction"] = prediction
    answers = {"lab": answers_of(id3, ground.held), "rival": binary.answers}
    return {
        "lab": entry(ground, trace.outline(id3), answers["lab"]),
        "rival": entry(ground, outline, answers["rival"]),
        "version": binary.version,
        "title": _about("title", binary.version),
        "origin": _about("from", binary.version),
        "labels": labels_for(asked(binary.tree, binary.columns), labels),
        "rows": list(ground.held.sheet_rows),
        "truth": ground.truth,
        "baseline": ground.baseline / len(ground.held),
        "how": say("rival.how", training=len(ground.training), held=len(ground.held), seed=PLAN.seed),
        "reasons": list(reasons(id3, binary, labels)),
        "verdict": verdict(ground, answers, _about("name", binary.version)),
    }


def download(experiment: Experiment, code: str, language: str, notebook: bool) -> str:
    """The text of the script or the notebook. The learner's code is not run here."""
    write = downloads.notebook if notebook else downloads.script
    return write(_ground(experiment), code, language)


METHODS = {"compare": compare, "download": download}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """None: the builder records `compare` itself, with scikit-learn's tree."""
    return iter(())


def learner_job(code: str, experiment: Experiment, others: dict[str, list[str]], version: str | None) -> Json:
    """For the learner's worker: their program's entry, and the verdict with the `others`' answers."""
    ground = _ground(experiment)
    outline, answers = entrant(code, ground)
    return {
        "learner": entry(ground, outline, answers),
        "verdict": verdict(ground, others | {"learner": answers}, _about("name", version)),
    }


def _ground(experiment: Experiment) -> Ground:
    return ground_for(experiment.sheet, experiment.setup.settings)


def _about(key: str, version: str | None) -> Text:
    return say(f"rival.{key}_{'scikit_learn' if version else 'cart'}", version=version)
