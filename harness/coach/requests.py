"""Notes code that passes, but goes against what its statement asks for.

A match in the source is only a suspicion: the line may never run, or may sort three items. So
each match gets a tripwire, and the note is given only if a case sets it off.
"""

import ast
from collections.abc import Sequence
from typing import Any

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.coach import code_patterns
from harness.coach.evidence import Evidence
from harness.coach.mistakes import note_from
from harness.judge.limits import cpu_only_limits
from harness.judge.report import Note
from harness.judge.runner import Runner
from harness.problem.definition import Kata
from harness.problem.suite import large_cases, small_cases
from harness.problem.teaching import Request
from harness.worker.source import parse

TRIPPED = "RequestBroken"
# It is no Exception, so that the solution's own `except Exception` lets it through.
_TRIPWIRE = """
def _tripwire(value):
    if not {min_items} or hasattr(value, "__len__") and len(value) >= {min_items}:
        raise type("{tripped}", (BaseException,), {{}})
    return value
"""
_DEAD_WIRE = "from __future__ import annotations\n_tripwire = lambda value: value"
# Enough cases to reach every branch that matters.
SMALL_CASES_TRIED = 40


def diagnose(evidence: Evidence) -> Note | None:
    kata, report = evidence.kata, evidence.report
    if not report.comparison:
        return None  # Only a whole check has earned the note.
    for request in kata.requests:
        if breaks(kata, request, report.solution):
            proofs = {proof.name: proof for proof in solutions.flawed(kata, "request")}
            return note_from("request", proofs[request.name])
    return None


def breaks(kata: Kata, request: Request, solution: Solution) -> bool:
    wired = _with_tripwires(solution.source, request)
    if not wired:
        return False
    small = small_cases(kata)
    tried = small[:: 1 + len(small) // SMALL_CASES_TRIED] + large_cases(kata)
    with Runner(kata, cpu_only_limits(kata, kata.time_limit)) as runner:
        runner.load(solution._replace(source=wired, sandboxed=True))
        return any(runner.call(case).outcome().error == TRIPPED for case in tried)


def _with_tripwires(source: str, request: Request) -> str | None:
    tree = parse(source)
    suspects = code_patterns.find(tree, request.forbids)
    if not suspects:
        return None
    tree = _Wiring(suspects).visit(tree)
    # A file's own tests may run as it loads, so the wire is dead until its last line.
    tree.body = [node for node in tree.body if getattr(node, "module", "") != "__future__"]
    live = _TRIPWIRE.format(min_items=request.min_items, tripped=TRIPPED)
    return f"{_DEAD_WIRE}\n{ast.unparse(tree)}\n{live}"


class _Wiring(ast.NodeTransformer):
    """Passes what each suspect works on through `_tripwire`."""

    def __init__(self, suspects: Sequence[ast.AST]) -> None:
        self._suspects = suspects

    def visit(self, node: ast.AST) -> Any:
        node = self.generic_visit(node)
        if node not in self._suspects:
            return node
        match node:
            # Such a method gives nothing back, so it is its list that is measured.
            case ast.Call(func=ast.Attribute(attr="sort" | "reverse") as method):
                method.value = _wired(method.value)
            case ast.AugAssign() | ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                node.value = _wired(node.value)
            case ast.expr():
                return _wired(node)
        return node


def _wired(value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("_tripwire", ast.Load()), [value], [])
