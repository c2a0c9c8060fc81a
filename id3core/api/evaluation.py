"""Requests about how a tree does on rows that it did not learn from."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from id3core.analysis import trace
from id3core.analysis.evaluation import verdict
from id3core.analysis.evaluation.outcome import Outcome, evaluate, unlimited
from id3core.analysis.evaluation.report import figures
from id3core.analysis.evaluation.rounds import Round, Trial, portion, spared_rows
from id3core.analysis.trace import Json
from id3core.api.experiment import Experiment, Recent
from id3core.api.wire import plain
from id3core.errors import InputError
from id3core.table.reading import read_sheet
from id3core.table.sheet import Sheet
from id3core.teaching.journey import journey
from id3core.tree.options import Algorithm, Options

_TITLES: dict[Algorithm, str] = {"id3": "ID3", "c45": "C4.5", "cart": "CART"}
_CELLS_RECORDED = {"scores": 200_000, "compare": 8_000}

_outcomes: Recent[Outcome] = Recent(6)
_rounds: Recent[list[Round]] = Recent(1)
_tests: dict[str, Sheet] = {}


def hold_test(data: bytes, key: str) -> int:
    """Keep a file's table as the test table, in place of the last. The result is its number of rows."""
    sheet = read_sheet(data)
    _tests.clear()
    _tests[key] = sheet
    return len(sheet)


def scores(experiment: Experiment, test: str | None = None) -> Json:
    """The figures, the unpruned tree's accuracy at every depth, and what they say."""
    trial, options = _trial(experiment, test), experiment.setup.options
    parts = 1 if options == unlimited(options) else 2
    own = _outcome(_heard(experiment, 0, parts), trial)
    free = _outcome(_heard(_grown(experiment, unlimited(options)), parts - 1, parts), trial)
    held = free.held.by_depth
    kind, sentence = verdict.judgement(own, held, options.max_depth)
    forced = bool(experiment.setup.forced) and any(node.forced for node in experiment.tree.nodes)
    return figures(trial, own) | {
        "curve": {"training": free.training.by_depth, "held": held, "unpruned": options.prunes_by != "none"},
        "verdict": kind,
        "sentence": sentence,
        "accuracies": verdict.accuracies(trial, own),
        "how": verdict.method(trial, own),
        "remarks": verdict.remarks(trial, own, forced),
    }


def cell(experiment: Experiment, truth: int, answer: int, test: str | None = None) -> list[int]:
    """The rows in one cell of the confusion matrix, as indices into the sheet that was scored."""
    outcome = _outcome(experiment, _trial(experiment, test))
    if not all(0 <= index < len(outcome.classes) for index in (truth, answer)):
        raise InputError("api.malformed", field="cell")
    return outcome.rows_in(truth, answer)


def path(experiment: Experiment, row: int, test: str | None = None) -> Json:
    """The tree that a row was scored by, which never saw it, and the row's way through that tree."""
    trial, options = _trial(experiment, test), experiment.setup.options
    forced = experiment.setup.forced if trial.plan.method == "test" else ()
    rounds = _rounds.get(
        (trial, options, forced), lambda: list(trial.rounds(options, forced, experiment.progress))
    )
    for each in rounds:
        if row in each.rows:
            sample = each.samples[each.rows.index(row)]
            return {
                "tree": trace.outline(each.tree),
                "journey": journey(each.tree, sample, experiment.labels),
            }
    raise InputError("api.malformed", field="row")


def compare(experiment: Experiment, test: str | None = None) -> Json:
    """Each algorithm with its own criterion and pruning, within the reader's limits, on the same rows."""
    trial, now = _trial(experiment, test), experiment.setup.options
    entries, outcomes = [], {}
    for index, (algorithm, title) in enumerate(_TITLES.items()):
        options = replace(now, algorithm=algorithm, criterion=None, fractional=False, pruning=None)
        rival = _grown(experiment, options)
        outline = trace.outline(_heard(rival, 2 * index, 2 * len(_TITLES)).tree)
        outcomes[title] = outcome = _outcome(_heard(rival, 2 * index + 1, 2 * len(_TITLES)), trial)
        entries.append(
            {
                "title": title,
                "options": plain(options),
                "tree": outline,
                "held": outcome.scores.accuracy,
                "current": _way(options) == _way(now) and not experiment.setup.forced,
            }
        )
    leaves = {each["title"]: each["tree"]["summary"]["leaves"] for each in entries}
    return {
        "entries": entries,
        "baseline": outcome.baseline.accuracy,
        "sentence": verdict.contest(trial, outcomes, leaves),
        "how": verdict.method(trial, outcome, spread=False),
        "remarks": verdict.remarks(trial, outcome, forced=False),
    }


METHODS = {"scores": scores, "cell": cell, "path": path, "compare": compare}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """What each tab opens on, if the table is small enough to be quick and large enough to be scored."""
    cells = len(experiment.table) * len(experiment.table.attributes)
    wanted = [name for name, most in _CELLS_RECORDED.items() if cells <= most]
    with suppress(InputError):
        if wanted:
            _outcome(experiment, _trial(experiment, None))
        yield from ((name, {}) for name in wanted)


def tried(experiment: Experiment) -> tuple[Trial, Outcome]:
    """The experiment's own trial, and what came of it."""
    trial = _trial(experiment, None)
    return trial, _outcome(experiment, trial)


def _trial(experiment: Experiment, test: str | None) -> Trial:
    setup = experiment.setup
    sheet = _tests.get(test or "") if setup.evaluation.method == "test" else None
    spared = spared_rows(setup.options, setup.validation)
    given = (experiment.sheet, setup.settings, experiment.table, setup.evaluation, setup.validation)
    return Trial(*given, spared, sheet, experiment.labels)


def _outcome(experiment: Experiment, trial: Trial) -> Outcome:
    options = experiment.setup.options
    forced = experiment.setup.forced if trial.plan.method == "test" else ()
    return _outcomes.get(
        (trial, options, forced), lambda: evaluate(trial, options, forced, experiment.progress)
    )


def _grown(experiment: Experiment, options: Options) -> Experiment:
    return experiment.with_setup(replace(experiment.setup, options=options, forced=()))


def _heard(experiment: Experiment, index: int, parts: int) -> Experiment:
    return replace(experiment, progress=portion(experiment.progress, index, parts))


def _way(options: Options) -> tuple[object, ...]:
    return options.algorithm, options.ranks_by, options.prunes_by, options.shares_missing
