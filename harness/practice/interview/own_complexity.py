"""Checks the time that a candidate claims for their own code, by counting how its work grows."""

import math
import re

from harness.catalogue import solutions
from harness.catalogue.explanations import read_explanation
from harness.catalogue.solutions import Solution
from harness.judge.limits import limits_for
from harness.judge.runner import Runner
from harness.judge.work import ENOUGH_TO_FORECAST, MAX_TO_FORECAST, work_on
from harness.practice.approach import Target
from harness.practice.complexity import Bound, degree, read_bound, require_bound
from harness.problem.case import WorstCase
from harness.problem.definition import Kata

# Below this size, fixed costs hide how the work grows.
MIN_SIZE = 32
# Two powers of the size that are this far apart are not the same.
HALF_A_POWER = 0.5
_SHOWS_A_LOGARITHM = re.compile(r"\bsort(ed)?\(|heap|bisect|Sorted[LDS]")


def _times(kata: Kata) -> dict[str, Bound]:
    return {
        reference.name: bound
        for reference in solutions.references(kata)
        if (explanation := read_explanation(reference.docstring))
        and (bound := read_bound(explanation.time.bound))
    }


def _measured_excess(kata: Kata, solution: Solution) -> float | None:
    """Returns by how high a power of the size its work outgrows the ordinary reference's."""
    if not kata.worst:
        return None
    worst, ratios = kata.worst[0], list[float]()
    sizes = [size for halvings in range(20) if (size := worst.size >> halvings) >= MIN_SIZE]
    with Runner(kata, limits_for(kata)) as runner:
        for case in (WorstCase(worst, size) for size in reversed(sizes)):
            if kata.validation_error(case.args):
                return None
            yours, theirs = (
                work_on(runner, code, case, MAX_TO_FORECAST)
                for code in (solution, solutions.ordinary(kata))
            )
            if max(yours, theirs) > MAX_TO_FORECAST:
                break
            ratios.append(max(yours, 1) / max(theirs, 1))
            if yours > ENOUGH_TO_FORECAST and len(ratios) > 1:
                break
    return math.log2(ratios[-1] / ratios[-2]) if len(ratios) > 1 else None


def check_claim(
    kata: Kata, target: Target, solution: Solution, claim: str, *, is_slow: bool
) -> tuple[int | None, str]:
    """Returns a score, or None where a count cannot tell, and the reason."""
    times = _times(kata)
    usual = times.get(kata.ordinary, target.bound)
    relations = {target.relation_of(claim, bound) for bound in (target.bound, *times.values())}
    if relations == {"lower"}:
        return 0, "no reference is that quick"
    said, measured = require_bound(claim), _measured_excess(kata, solution)
    is_usual = "same" in (target.relation_of(claim), target.relation_of(claim, usual))
    if measured is None:
        if is_usual and not is_slow:
            return 100, "it keeps pace with a reference that takes that time"
        return None, "its growth could not be measured"
    if measured > HALF_A_POWER:
        # The input that was grown shows only one letter's part in a bound.
        excess = measured - (degree(said) - degree(usual))
        if excess > HALF_A_POWER and (len(usual.letters) <= 1 or (is_usual and is_slow)):
            return 0, "its counted work grows faster than that"
        if abs(excess) <= HALF_A_POWER:
            return 100, "its counted work grows like that"
    elif "same" in relations and abs(degree(said) - degree(usual) - measured) <= HALF_A_POWER:
        shows_a_log, claims_one = _SHOWS_A_LOGARITHM.search(solution.source), "log" in claim.lower()
        if claims_one if shows_a_log else is_usual or not claims_one:
            return 100, "it keeps pace with a reference that takes that time"
    return None, "a count of its work can neither show that nor rule it out"
