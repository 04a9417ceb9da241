"""A budget of steps, which ends an endless loop without ending the worker.

In code that `with_steps` has rewritten, a step is a call of a function or a pass of a loop. In
instrumented code it is a report, and in other code a line, while `counting_lines` lasts. What the
budget cannot see, such as a long builtin, is left to the time limit.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TYPE_CHECKING, Any

from harness.worker.protocol import FILENAME
from harness.worker.source import parse

if TYPE_CHECKING:
    import ast

STEP = "__step__"


class OutOfSteps(BaseException):
    """Each further step raises it again, so a loop that catches it still ends."""


class StepCounter:
    def __init__(self) -> None:
        self.start(0)

    def start(self, budget: int) -> None:
        self.taken, self.budget = 0, budget or sys.maxsize

    def take(self) -> None:
        self.taken += 1
        if self.taken > self.budget:
            raise OutOfSteps

    @contextmanager
    def counting_lines(self) -> Iterator[None]:
        """Tracing runs slower than rewritten code but starts sooner, which suits short runs."""
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(None)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self._on_line if frame.f_code.co_filename == FILENAME else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.take()
        return self._on_line


def with_steps(source: str) -> "ast.Module":
    import ast

    tree = parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            step = ast.Expr(ast.Call(ast.Name(STEP, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(step, node))
    return ast.fix_missing_locations(tree)
