"""A version of the slow input that is small enough to count work on, again and again."""

from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.runner import Runner
from harness.judge.work import MILLISECOND, Sample, work_on
from harness.problem.case import Case, WorstCase

MAX_WORK = 15 * MILLISECOND
FIRST_SIZE = 4


class SlowInput(NamedTuple):
    # The first size at which the code does more than `MAX_WORK`, or else the whole case.
    case: Case
    work: int
    # The work at the sizes below it.
    samples: list[Sample]


def scaled_down(runner: Runner, solution: Solution, case: Case) -> SlowInput:
    samples: list[Sample] = []
    size = FIRST_SIZE
    while case.worst and size < case.size:
        part = WorstCase(case.worst, size)
        if not runner.problem.validation_error(part.args):
            work = work_on(runner, solution, part, MAX_WORK)
            if work > MAX_WORK:
                return SlowInput(part, work, samples)
            samples.append(Sample(size, work))
        size *= 2
    return SlowInput(case, work_on(runner, solution, case, MAX_WORK), samples)
