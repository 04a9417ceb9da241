"""Tries edited code, by the thousand. Tracing ends its endless loops, so it needs no rewriting."""

import contextlib
from collections.abc import Iterator
from typing import Any

from harness.worker.calls import prepare
from harness.worker.program import Program
from harness.worker.protocol import Facts, Load
from harness.worker.steps import OutOfSteps

LOADING_LINES = 100_000


def try_source(
    load: Load, source: str, cases: list[list[Any]], budgets: list[int], facts: Facts
) -> Iterator[str | None]:
    """Yields the answer to each case, and adds the lines that ran to `facts`."""
    program = Program(source, load)
    program.given["print"] = lambda *values, **options: None
    steps = program.steps
    steps.start(LOADING_LINES)
    with steps.counting_lines():
        program.reload()
    for values, budget in zip(cases, budgets):
        call, answer = prepare(program, values), None
        steps.start(budget)
        with contextlib.suppress(Exception, OutOfSteps):
            with steps.counting_lines():
                call.run()
            answer = call.answer()
        facts["steps"] = facts.get("steps", 0) + steps.taken
        yield answer
        if steps.taken > budget:
            break
