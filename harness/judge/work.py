"""Work as the worker's meter counts it: what was measured, and what a larger input will take."""

import json
import math
from collections.abc import Sequence
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.outcome import OutcomeFuture
from harness.judge.runner import Runner
from harness.problem.case import Case, WorstCase
from harness.worker.protocol import Batch, Measurement

MICROSECOND, MILLISECOND, SECOND = 10**3, 10**6, 10**9
MAX_EXPONENT = 6
# A forecast is made from smaller sizes, the largest of which takes about this much.
ENOUGH_TO_FORECAST, MAX_TO_FORECAST = 10 * MILLISECOND, 100 * MILLISECOND
DIVISORS = (256, 128, 64, 32, 16, 8, 4, 2)
MIN_SIZE = 4


class Sample(NamedTuple):
    size: int
    work: int


def measurements(future: OutcomeFuture) -> list[Measurement]:
    """Waits for a batch. One that hit a limit or crashed has none."""
    outcome = future.outcome()
    return [Measurement(*row) for row in json.loads(outcome.text)] if outcome.returned else []


def work_on(runner: Runner, solution: Solution, case: Case, budget: int) -> int:
    """Returns the work on one case, or a number past the budget if it is more than that."""
    runner.load(solution)  # A cache that outlives a call would hide the work.
    measured = measurements(runner.measure(solution, [case], Batch([budget], budget)))
    return measured[0].work if measured else budget + 1


def forecast(samples: Sequence[Sample], size: int) -> float:
    """Returns the work at a size, from the last two samples, which are of rising sizes.

    A power of the size fits most code. It would miss a square that is still small beside the
    linear work, so that is fitted too.
    """
    (small, less), (large, more) = samples[-2:]
    exponent = math.log(max(more, 1) / max(less, 1)) / math.log(large / small)
    by_power: float = more * (size / large) ** min(max(exponent, 0), MAX_EXPONENT)
    square = (more / large - less / small) / (large - small)
    return max(by_power, size * (more / large + square * (size - large)))


def forecast_for(runner: Runner, solution: Solution, case: Case) -> float | None:
    """Returns the work on a case at the bounds, from smaller sizes of it, if they tell."""
    assert case.worst
    samples: list[Sample] = []
    for size in (case.size // divisor for divisor in DIVISORS):
        part = WorstCase(case.worst, size)
        if size < MIN_SIZE or runner.problem.validation_error(part.args):
            continue
        samples.append(Sample(size, work_on(runner, solution, part, MAX_TO_FORECAST)))
        if samples[-1].work > MAX_TO_FORECAST:
            samples.pop()
            break
        if samples[-1].work > ENOUGH_TO_FORECAST and len(samples) > 1:
            break
    return forecast(samples, case.size) if len(samples) > 1 else None
