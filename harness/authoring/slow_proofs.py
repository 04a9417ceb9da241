"""Shows that a slow solution misses its limit, where possible without waiting for that.

Code whose time for each item rises with the size does not get cheaper for each item at a larger
size still. So if a hundredth of a worst case takes a hundredth of the limit, the whole of it
misses the limit. Where no smaller size shows that, the case itself is run.

A brief run also takes code that explodes at tiny sizes to go on growing, by at least half the power
that was measured. `kata verify` waits for such code instead.
"""

import math
from itertools import pairwise

from harness.catalogue.solutions import Solution
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.problem.case import Case, WorstCase
from harness.problem.definition import Problem
from harness.worker.protocol import Reply

SHARES = (1 / 512, 1 / 256, 1 / 128, 1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4)
MIN_SIZE = 16
# Shorter runs are too noisy to reckon from.
RELIABLE_SECONDS = 0.03
SLOW_SECONDS = 0.2
# Twice the size must take at least this many times as long, twice running.
SUPERLINEAR = 2.8
TINY_SIZES = (6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 62, 78, 100, 125)
# The power of the size that counts as exploding, and how far past the limit that must lead.
EXPLOSIVE, EXPLOSIVE_MARGIN = 5, 3


def first_failure_of_slow(
    session: Session, solution: Solution, cases: list[Case], *, is_brief: bool = False
) -> Finding | None:
    large = [case for case in cases if case.worst]
    small = [case for case in cases if not case.worst]
    if not (loaded := session.load(solution).loaded()).passed:
        return loaded
    # Its answers are checked on the small cases, until one shows that they are costly too.
    for finding in session.findings(small):
        if not finding.passed:
            return finding
        if finding.outcome.seconds > SLOW_SECONDS:
            break
    session.runner.drop_queue()
    for case in large if is_brief else ():
        if proof := _explosion(session, solution, case):
            return proof
    times: dict[Case, list[float]] = {case: [] for case in large}

    def slowest_first() -> list[Case]:
        return sorted(large, key=lambda case: times[case][-1:], reverse=True)

    for share in SHARES:
        max_seconds = max((seconds[-1] for seconds in times.values() if seconds), default=0)
        for case in slowest_first()[: 1 if max_seconds > RELIABLE_SECONDS else None]:
            if not (part := _part_of(session.problem, case, share)):
                times[case].clear()
                continue
            finding = session.judge(part, session.alone(part).outcome())
            if not finding.passed:
                return finding
            times[case].append(finding.outcome.seconds)
            # A builder may stop growing before its size does, so the text must have grown too.
            factor = min(1 / share, len(case.text) / len(part.text))
            if _is_superlinear(times[case]) and factor * times[case][-1] > session.limits.cpu:
                return Finding("time_limit", Outcome(Reply("time_limit")), case)
    return session.first_failure(solution, slowest_first() + small[::-1])


def _explosion(session: Session, solution: Solution, case: Case) -> Finding | None:
    assert case.worst
    timed: list[tuple[int, float]] = []
    for part in (WorstCase(case.worst, size) for size in TINY_SIZES if size < case.size):
        if session.problem.validation_error(part.args):
            continue
        if not (finding := session.judge(part, session.alone(part).outcome())).passed:
            return finding
        timed.append((part.size, seconds := max(finding.outcome.seconds, 1e-6)))
        powers = [
            math.log(later / earlier) / math.log(larger / smaller)
            for (smaller, earlier), (larger, later) in pairwise(timed[-3:])
        ]
        if seconds > RELIABLE_SECONDS and len(powers) == 2 and min(powers) > EXPLOSIVE:
            factor = case.size / part.size
            # A builder may stop growing. Only a number grows without its text.
            if case.size not in case.args:
                factor = min(factor, len(case.text) / len(part.text))
            if seconds * factor ** (min(powers) / 2) > EXPLOSIVE_MARGIN * session.limits.cpu:
                return Finding("time_limit", Outcome(Reply("time_limit")), case)
        if seconds > SLOW_SECONDS:
            break
    return None


def _part_of(problem: Problem, case: Case, share: float) -> Case | None:
    size = int(case.size * share)
    if not case.worst or size < MIN_SIZE:
        return None
    part = WorstCase(case.worst, size)
    return None if problem.validation_error(part.args) else part


def _is_superlinear(times: list[float]) -> bool:
    steps = [later / max(earlier, 1e-6) for earlier, later in pairwise(times[-3:])]
    return len(steps) == 2 and min(steps) > SUPERLINEAR and times[-1] > RELIABLE_SECONDS
