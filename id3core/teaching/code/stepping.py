"""A recorded run, with the step at which each node of its tree came to be."""

import sys
from contextlib import redirect_stderr, redirect_stdout

from id3core.analysis.trace import Json
from id3core.locales import Text, say, sentences
from id3core.teaching.code.program import result
from id3core.teaching.code.recording import Building, Recorder
from id3core.teaching.code.running import attempt
from id3core.teaching.code.trees import LearnerTree, branches
from id3core.teaching.code.variables import Variables


def step_through(code: str, given: Variables) -> Json:
    """What `program.run` gives, and the `recording` of that very run."""
    namespace, recorder, tracer = given.namespace(), Recorder(code), sys.gettrace()
    with redirect_stdout(recorder.printed), redirect_stderr(recorder.printed):
        sys.settrace(recorder.enter)
        failure = attempt(code, namespace)
        sys.settrace(tracer)
    recorder.finish(namespace, failure["line"] if failure else None)
    tree, shown = result(namespace, given)
    recording = {
        "steps": recorder.steps,
        "calls": recorder.calls,
        "texts": list(recorder.texts),
        "moments": _moments(tree, namespace["tree"], recorder) if tree else [],
        "note": _note(recorder),
    }
    return {"failure": failure, **shown, "recording": recording}


def _moments(tree: LearnerTree, root: object, recorder: Recorder) -> list[list[int]]:
    """For each node, the steps at which its call began, chose, handed its rows on, and returned.

    A node that no call returned appears when its parent is finished.
    """
    last = len(recorder.steps) - 1
    makers = {0: next((each for each in reversed(recorder.buildings) if each.result is root), None)}
    moments: list[list[int]] = []
    for node in tree.nodes:
        maker = makers.get(node.id)
        if maker is None or maker.returned is None:
            moments.append([moments[node.parent.id][-1] if node.parent else last] * 4)
            continue
        settled = maker.children[0].opened if maker.children else maker.returned
        chosen = min(maker.dicts.get(id(maker.result), settled), settled)
        moments.append([maker.opened, chosen, settled, maker.returned])
        if node.children:
            made = _makers_by_branch(maker)
            makers |= {child.id: made.get(way) for way, child in node.children.items()}
    return moments


def _makers_by_branch(maker: Building) -> dict[str, Building]:
    """The call that made each subtree. Leaves of one class are one object, so those go by their order."""
    calls: dict[int, list[Building]] = {}
    for call in reversed(maker.children):
        calls.setdefault(id(call.result), []).append(call)
    subtrees = branches(maker.result) if isinstance(maker.result, dict) else {}
    return {way: calls[id(subtree)].pop() for way, subtree in subtrees.items() if calls.get(id(subtree))}


def _note(recorder: Recorder) -> Text | None:
    if recorder.thinned_at is None:
        return None
    recorded, notes = len(recorder.steps) - 1, []
    if recorded > recorder.thinned_at:
        notes.append(say("running.thinned", steps=recorder.thinned_at))
    if recorder.is_cut or not notes:
        notes.append(say("running.cut_short", steps=recorded))
    return sentences([*notes, say("running.smaller_table")])
