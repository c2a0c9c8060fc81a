"""The learner's program, put to the comparison. This runs in the learner's worker alone."""

from contextlib import suppress
from typing import Any

from id3core.analysis.trace import Json
from id3core.errors import InputError
from id3core.teaching.code.rival.ground import Ground
from id3core.teaching.code.running import load
from id3core.teaching.code.trees import core_tree, learner_outline
from id3core.teaching.code.variables import variables_of


def entrant(code: str, ground: Ground) -> tuple[Json, list[str]]:
    """The outline of the program's tree, and its answers. Even its globals hold only training rows."""
    given = variables_of(ground.training)
    program: dict[str, Any] = given.namespace()
    with suppress(SystemExit):
        load(code, program)
    for name in ("build_tree", "predict"):
        if not callable(program.get(name)):
            raise InputError("rival.lacks", name=name)
    tree = program["build_tree"](*given.namespace().values())
    outline = learner_outline(core_tree(tree, ground.training))
    return outline, [str(program["predict"](tree, sample)) for sample in variables_of(ground.held).X]
