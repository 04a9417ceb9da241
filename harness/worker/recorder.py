"""Records a solution at work: its calls, the passes of its loops, and its first lines."""

import ast
import inspect
import sys
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple

from harness.worker.calls import Call
from harness.worker.protocol import FILENAME, RecordedCall, RecordedRow, Recording
from harness.worker.snapshots import fingerprint, parameters, show, snapshot, variables

MOST_CALLS = 3000
MOST_PASSES = 3000
MOST_LINES = 100
MOST_RESULTS = 1000
MOST_STEPS = 300_000
_COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}


class _Loop(NamedTuple):
    header: int
    body: int
    end: int


class _Activation:
    """One call. A generator keeps its activation from one resume to the next."""

    def __init__(self, frame: FrameType, index: int, parent: int | None) -> None:
        self.index = index
        self.is_generator = bool(frame.f_code.co_flags & inspect.CO_GENERATOR)
        self.in_loops: list[_Loop] = []
        self.line = 0
        # What the call could change for its caller to see.
        names, visible = parameters(frame), variables(frame)
        self._passed = {name: visible[name] for name in names if name in visible}
        self._at_entry = self._shared(frame)
        self.record: RecordedCall = {
            "function": frame.f_code.co_name,
            "code": id(frame.f_code),
            "parent": parent,
            "parameters": list(self._passed),
            "state": snapshot(visible),
            "results": [],
            "changed": {},
            "generator": self.is_generator,
            "ended": None,
        }

    def _shared(self, frame: FrameType) -> dict[str, object]:
        return fingerprint(variables(frame, own=False) | self._passed)

    def leave(self, frame: FrameType, value: Any) -> None:
        if self.record["ended"] == "raised":
            return
        self.record["ended"] = "returned"
        if (value is not None or not self.is_generator) and len(
            self.record["results"]
        ) < MOST_RESULTS:
            self.record["results"].append(show(value))
        after = self._shared(frame)
        changed = [name for name in after if after[name] != self._at_entry.get(name)]
        now = variables(frame, own=False) | self._passed
        self.record["changed"] = snapshot({name: now[name] for name in changed})


class _Tracer:
    def __init__(self, call: Call, give_up: Callable[[], None]) -> None:
        self.give_up = give_up
        self.loops = [
            _Loop(node.lineno, node.body[0].lineno, node.body[-1].end_lineno or node.lineno)
            for node in ast.walk(ast.parse(call.program.source))
            if isinstance(node, ast.For | ast.While)
        ]
        self.found: Recording = {"calls": [], "passes": [], "lines": [], "recursive": []}
        call.facts["trace"] = self.found
        self.activations: dict[FrameType, _Activation] = {}
        self.stack: list[_Activation] = []
        self.depths: Counter[int] = Counter()
        self.steps = 0

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code: CodeType = frame.f_code
        if code.co_filename != FILENAME:
            return None
        if code.co_name in _COMPREHENSIONS:
            return self.count_step
        if frame not in self.activations:
            if len(self.found["calls"]) >= MOST_CALLS:
                self.give_up()
            parent = self.stack[-1].index if self.stack else None
            self.activations[frame] = _Activation(frame, len(self.found["calls"]), parent)
            self.found["calls"].append(self.activations[frame].record)
        self.stack.append(self.activations[frame])
        self.depths[id(code)] += 1
        # A function is recursive if it is entered while it is still running.
        if self.depths[id(code)] > 1 and id(code) not in self.found["recursive"]:
            self.found["recursive"].append(id(code))
        return self.on_event

    def count_step(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.steps += 1
        if self.steps > MOST_STEPS:
            self.give_up()
        return self.count_step

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.count_step(frame, event, argument)
        active = self.activations[frame]
        if event == "exception":
            if not issubclass(argument[0], StopIteration | GeneratorExit):
                active.record["ended"] = "raised"
            return self.on_event
        if active.line and len(self.found["lines"]) < MOST_LINES:
            self.found["lines"].append(self._row(frame, active.line))
        if event == "line":
            active.record["ended"], active.line = None, frame.f_lineno
            self._follow_loops(frame, active, frame.f_lineno)
        else:
            if not active.is_generator:
                self._follow_loops(frame, active, 0)
            active.leave(frame, argument)
            self.depths[id(frame.f_code)] -= 1
            self.stack.pop()
        return self.on_event

    def _follow_loops(self, frame: FrameType, active: _Activation, line: int) -> None:
        """A pass ends when its loop comes back to the header, or is left."""
        while active.in_loops:
            loop = active.in_loops[-1]
            if loop.body <= line <= loop.end and line != loop.header:
                break
            active.in_loops.pop()
            if len(self.found["passes"]) < MOST_PASSES:
                self.found["passes"].append(self._row(frame, loop.header))
            elif not self.found["recursive"]:
                self.give_up()
        for loop in self.loops:
            if (
                loop.body <= line <= loop.end
                and loop not in active.in_loops
                and loop.header >= frame.f_code.co_firstlineno
            ):
                active.in_loops.append(loop)

    def _row(self, frame: FrameType, line: int) -> RecordedRow:
        call = self.activations[frame].index
        return {"line": line, "call": call, "state": snapshot(variables(frame))}


def record(call: Call, give_up: Callable[[], None]) -> None:
    """Fills `call.facts["trace"]`. `give_up` is called when the run is too long to follow."""
    sys.settrace(_Tracer(call, give_up).on_call)
    try:
        call.run()
    finally:
        sys.settrace(None)
