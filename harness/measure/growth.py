"""Names how time grows with n, and only as far as the measurements show."""

import math
from statistics import linear_regression

from harness.problem.definition import GrowthClass

CLASSES: tuple[GrowthClass, ...] = ("1", "n", "n²", "n³", "exponential")
# Slopes of log time against log n. The gaps between them are left unnamed.
_SLOPES: dict[GrowthClass, tuple[float, float]] = {
    "1": (-1.0, 0.4),
    "n": (0.65, 1.45),
    "n²": (1.6, 2.45),
    "n³": (2.6, 3.4),
}
# Below this, the cost of the call itself hides the cost of the work.
CALL_SECONDS = 2e-5
# It takes a range this long to show that time stays flat.
LONG_RANGE = 1000
# Over so short a range, lower terms still count, and 2^n can look like n³.
SHORT_RANGE = 20
MAX_POLYNOMIAL_SLOPE = 4.3


def classify(seconds: dict[int, float]) -> GrowthClass | None:
    sizes = sorted(seconds)
    if len(sizes) < 3:
        return None
    largest, overhead = sizes[-1], min(*seconds.values(), CALL_SECONDS)
    if seconds[largest] < max(CALL_SECONDS, 4 * overhead):
        return "1" if largest >= LONG_RANGE else None
    # The top of the range says the most, since lower terms have faded there.
    top = [n for n in sizes if seconds[n] > 2 * overhead and n * 16 > largest][-5:]
    if len(top) < 3:
        return None
    times = [math.log(seconds[n] - overhead) for n in top]
    slope = linear_regression([math.log(n) for n in top], times).slope
    if slope > MAX_POLYNOMIAL_SLOPE:
        return "exponential"
    if largest <= SHORT_RANGE:
        return None
    name = next((name for name, (low, high) in _SLOPES.items() if low <= slope <= high), None)
    return None if name == "1" and largest < LONG_RANGE else name


def explodes(seconds: dict[int, float]) -> bool:
    """Whether the last step alone is too steep for a polynomial. It needs only two sizes."""
    if len(seconds) < 2:
        return False
    (small, before), (large, last) = sorted(seconds.items())[-2:]
    slope = math.log(max(last, CALL_SECONDS) / max(before, CALL_SECONDS)) / math.log(large / small)
    return slope > MAX_POLYNOMIAL_SLOPE
