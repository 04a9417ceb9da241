"""Names how time grows with n, and only as far as the measurements show."""

import math
from statistics import linear_regression

from harness.spec.definition import GrowthClass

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


def classify(seconds: dict[int, float]) -> GrowthClass | None:
    sizes = sorted(seconds)
    if len(sizes) < 3:
        return None
    if seconds[sizes[-1]] < CALL_SECONDS:
        return "1" if sizes[-1] >= 1000 else None
    # The top of the range says the most, since lower terms have faded there.
    top = [n for n in sizes if seconds[n] >= CALL_SECONDS / 2 and n * 16 > sizes[-1]][-5:]
    if len(top) < 3:
        top = sizes[-3:]
    times = [math.log(max(seconds[n], 1e-7)) for n in top]
    slope = linear_regression([math.log(n) for n in top], times).slope
    if slope > 4.3:
        return "exponential"
    # Over so short a range, 2^n and n³ look alike.
    if sizes[-1] < 16 and slope > 1.45:
        return None
    return next((name for name, (low, high) in _SLOPES.items() if low <= slope <= high), None)
