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
_HIDES_A_LOGARITHM = re.compile(r"\bsort(ed)?\(|heap|bisect|Sorted[LDS]")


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
    is_on_target = target.relation_of(claim) == "same"
    relations = {target.relation_of(claim, bound) for bound in (target.bound, *times.values())}
    if relations == {"lower"}:
        return 0, "no reference is that quick"
    measured = _measured_excess(kata, solution)
    if measured is not None and kata.ordinary in times:
        claimed = degree(require_bound(claim)) - degree(times[kata.ordinary])
        if abs(measured - claimed) > HALF_A_POWER:
            return 0, f"its counted work grows {'faster' if measured > claimed else 'more slowly'}"
        if measured > HALF_A_POWER:
            return 100, "its counted work grows like that"
    elif is_slow and is_on_target:
        return 0, "it ran far slower than a solution that takes that time"
    elif not is_on_target:
        return None, "the inputs are too small to measure that"
    may_miss_a_log = "log" not in claim.lower() and _HIDES_A_LOGARITHM.search(solution.source)
    if "same" not in relations or may_miss_a_log:
        return None, "a count of its work cannot tell that from a close bound"
    return 100, "it keeps pace with a reference that takes that time"
