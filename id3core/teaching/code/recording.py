"""A real run of a learner's program, recorded line by line with `sys.settrace`."""

import ast
import io
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, TextIO

from id3core.analysis.trace import Json
from id3core.teaching.code.glimpses import glimpse, variables_in
from id3core.teaching.code.running import FILE
from id3core.teaching.code.trees import MOST_NODES

BUILDER = "build_tree"
"""Each call of the function with this name makes one node."""

DETAILED_STEPS, MOST_STEPS = 3000, 6000
"""Every function is recorded up to the first, and `BUILDER` alone up to the second."""
DETAILED_EVENTS, MOST_EVENTS = 300_000, 1_500_000
"""The same limits on lines run, since one step may be a comprehension over every row."""


@dataclass(eq=False)
class Building:
    """One call of `BUILDER`. Its moments are indices into the steps."""

    opened: int
    returned: int | None = None
    result: object = None
    children: list["Building"] = field(default_factory=list)
    dicts: dict[int, int] = field(default_factory=dict)
    """When each dict was first among its variables, by `id`. One of them may become the node."""


class Tally(io.TextIOBase):
    """Passes text on, and counts it as the page does, in UTF-16 units."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.count = stream, 0

    def write(self, text: str) -> int:
        written = self.stream.write(text)
        self.count += len(text.encode("utf-16-le", "backslashreplace")) // 2
        return written


class Recorder:
    """The steps of a run. A step is a line about to run, or a function about to return."""

    def __init__(self, code: str) -> None:
        self.steps: list[Json] = []
        self.calls: list[Json] = []
        self.texts: dict[str, int] = {}
        """The glimpses of values, each kept once. Steps name them by index."""
        self.buildings: list[Building] = []
        self.thinned_at: int | None = None
        self.is_cut = False
        self.printed = Tally(sys.stdout)
        self._statements = _statement_starts(code)
        self._stack: list[tuple[int, Building | None]] = []
        self._events = 0
        self._raising = False
        self._last: tuple[FrameType, int] | None = None

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        """The function for `sys.settrace`: it follows the learner's named functions and main program."""
        name = frame.f_code.co_name
        if frame.f_code.co_filename != FILE or (name.startswith("<") and name != "<module>"):
            return None
        building = None
        if name == BUILDER and len(self.buildings) < MOST_NODES:
            building = Building(len(self.steps))
            if above := next((each for _, each in reversed(self._stack) if each), None):
                above.children.append(building)
            self.buildings.append(building)
        elif self.thinned_at is not None:
            return None
        if not self.is_cut:
            self.calls.append({"name": name, "caller": self._stack[-1][0] if self._stack else None})
        self._stack.append((len(self.calls) - 1, building))
        return self._follow

    def finish(self, namespace: dict[str, Any], line: int | None) -> None:
        """Add the last step: the program's own variables as it ended, at the line that failed if one did."""
        self.calls = self.calls or [{"name": "<module>", "caller": None}]
        self._add(0, line, variables_in(namespace), None)

    def _follow(self, frame: FrameType, event: str, argument: object) -> Any:
        call, building = self._stack[-1]
        self._events += 1
        self._keep_to_limits()
        is_wanted = not self.is_cut and (self.thinned_at is None or building is not None)
        frame.f_trace_lines = is_wanted
        line = self._statements.get(frame.f_lineno, frame.f_lineno)
        if event == "line" and is_wanted and self._last != (frame, line):
            self._last, shown = (frame, line), variables_in(frame.f_locals)
            if building:
                for _, value in shown:
                    if isinstance(value, dict):
                        building.dicts.setdefault(id(value), len(self.steps))
            self._add(call, line, shown, None)
        elif event == "return":
            if building:
                building.returned, building.result = len(self.steps), argument
            if is_wanted and len(self._stack) > 1 and not self._raising:
                self._add(call, line, variables_in(frame.f_locals), self._text(argument))
            self._stack.pop()
        if event != "return":
            self._raising = event == "exception"
        return self._follow

    def _keep_to_limits(self) -> None:
        steps = len(self.steps)
        if self.thinned_at is None and (steps >= DETAILED_STEPS or self._events > DETAILED_EVENTS):
            self.thinned_at = steps
        self.is_cut = steps >= MOST_STEPS or self._events > MOST_EVENTS

    def _add(self, call: int, line: int | None, shown: list[tuple[str, object]], returns: int | None) -> None:
        variables = [[name, self._text(value)] for name, value in shown]
        step = {"call": call, "line": line, "variables": variables, "returns": returns}
        self.steps.append(step | {"printed": self.printed.count})

    def _text(self, value: object) -> int:
        return self.texts.setdefault(glimpse(value), len(self.texts))


def _statement_starts(code: str) -> dict[int, int]:
    """For each line of a simple statement, its first line, so that a wrapped statement is one step."""
    starts: dict[int, int] = {}
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # Running it reports these.
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.stmt) and not hasattr(node, "body") and not isinstance(node, ast.Match):
                starts |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), node.lineno)
    return starts
