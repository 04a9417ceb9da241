"""A budget of steps, which ends an endless loop without ending the worker.

A step is a call of a function or a pass of a loop. What the budget cannot see, such as a long
builtin, is left to the time limit.
"""

import sys
from typing import TYPE_CHECKING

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


def with_steps(source: str) -> "ast.Module":
    import ast

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            step = ast.Expr(ast.Call(ast.Name(STEP, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(step, node))
    return ast.fix_missing_locations(tree)
