"""Tries edited code, by the thousand. Tracing ends its endless loops, so it needs no rewriting."""

import contextlib
import json
from collections.abc import Iterator

from harness.worker.calls import prepare
from harness.worker.program import Program
from harness.worker.protocol import Load, Tried
from harness.worker.steps import OutOfSteps

LOADING_LINES = 100_000


def try_source(load: Load, source: str, cases: list[str], budgets: list[int]) -> Tried:
    """Each case is JSON, since a run may change its input. One that does not load answers none."""
    runs: list[tuple[str | None, int]] = []
    with contextlib.suppress(Exception, OutOfSteps, SystemExit):
        runs.extend(_runs(Program(source, load), cases, budgets))
    return Tried([answer for answer, _ in runs], sum(lines for _, lines in runs))


def _runs(
    program: Program, cases: list[str], budgets: list[int]
) -> Iterator[tuple[str | None, int]]:
    program.given["print"] = lambda *values, **options: None
    steps = program.steps
    steps.start(LOADING_LINES)
    with steps.counting_lines():
        program.reload()
    for case, budget in zip(cases, budgets):
        call, answer = prepare(program, json.loads(case)), None
        steps.start(budget)
        with contextlib.suppress(Exception, OutOfSteps):
            with steps.counting_lines():
                call.run()
            answer = call.answer()
        yield answer, steps.taken
        if steps.taken > budget:
            break
