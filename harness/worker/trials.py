"""Tries edited code, by the thousand. Tracing ends its endless loops, so it needs no rewriting."""

import contextlib
from typing import Any

from harness.worker.calls import prepare
from harness.worker.program import Program
from harness.worker.protocol import Load, Tried
from harness.worker.steps import OutOfSteps

LOADING_LINES = 100_000


def try_source(load: Load, source: str, cases: list[list[Any]], budgets: list[int]) -> list[Tried]:
    program = Program(source, load)
    program.given["print"] = lambda *values, **options: None
    steps = program.steps
    steps.start(LOADING_LINES)
    with steps.counting_lines():
        program.reload()
    results = []
    for values, budget in zip(cases, budgets):
        call, answer = prepare(program, values), None
        steps.start(budget)
        with contextlib.suppress(Exception, OutOfSteps):
            with steps.counting_lines():
                call.run()
            answer = call.answer()
        results.append(Tried(answer, steps.taken))
        if steps.taken > budget:
            break
    return results
