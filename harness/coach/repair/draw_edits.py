"""Edits to the range from which a random whole number is drawn."""

import ast
from collections.abc import Iterator

from harness.coach.repair.code import SURE_COST, Code, Edit
from harness.worker.source import called_name

_OF_A_RANGE = ("randint", "randrange", "randbelow")


def draw_edits(code: Code) -> Iterator[Edit]:
    for call in (node for node in ast.walk(code.tree) if isinstance(node, ast.Call)):
        if called_name(call) not in _OF_A_RANGE or not call.args:
            continue
        first, last, counters = call.args[0], call.args[-1], _counters_around(code, call)
        for start in (*counters, "0", "1"):
            text = f"{start}, {code.text(first)}" if first is last else start
            yield code.replace(SURE_COST, first, text)
        for end in (*counters, *(f"{counter} + 1" for counter in counters)):
            yield code.replace(SURE_COST, last, end)


def _counters_around(code: Code, node: ast.AST) -> list[str]:
    counters = []
    while node in code.parents:
        node = code.parents[node]
        if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
            counters.append(node.target.id)
    return counters
