"""Tries edited code, by the thousand. Tracing ends its endless loops, so it needs no rewriting."""

import contextlib
import sys
from types import FrameType
from typing import Any

from harness.worker.calls import prepare
from harness.worker.program import Program
from harness.worker.protocol import FILENAME, Load, Tried
from harness.worker.steps import OutOfSteps

LOADING_LINES = 100_000


class _Budget:
    def __init__(self, lines: int) -> None:
        self.lines, self.left = lines, lines

    def __enter__(self) -> None:
        sys.settrace(self._on_call)

    def __exit__(self, *error: object) -> None:
        sys.settrace(None)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self._on_line if frame.f_code.co_filename == FILENAME else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.left -= 1
        if self.left < 0:
            raise OutOfSteps
        return self._on_line


def try_source(load: Load, source: str, cases: list[list[Any]], budgets: list[int]) -> list[Tried]:
    program = Program(source, load)
    program.given["print"] = lambda *values, **options: None
    with _Budget(LOADING_LINES):
        program.reload()
    results = []
    for values, lines in zip(cases, budgets):
        call, budget, answer = prepare(program, values), _Budget(lines), None
        with contextlib.suppress(Exception, OutOfSteps):
            with budget:
                call.run()
            answer = call.answer()
        results.append(Tried(answer, lines - budget.left))
        if budget.left < 0:
            break
    return results
