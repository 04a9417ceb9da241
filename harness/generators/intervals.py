"""Ways to lay intervals out, for small random cases and for large ones."""

from harness.shapes.dice import Dice
from harness.shapes.lists import Interval

Intervals = list[list[int]]


def placed(dice: Dice, shape: Interval, intervals: Intervals) -> Intervals:
    """Returns the same layout, moved to near zero, to an end of the range, or to anywhere."""
    first = min(start for start, _ in intervals)
    width = max(end for _, end in intervals) - first
    low, high = shape.point.low, shape.point.high - width
    near_zero = max(low, dice.randint(-width, 3))
    # Across a power of ten, numbers and their digits sort differently.
    across_100 = 100 - width // 2
    spots = (*[near_zero] * 5, max(low, across_100), low, high, dice.randint(low, high))
    shift = dice.choice(spots) - first
    return [[start + shift, end + shift] for start, end in intervals]


def crowded(dice: Dice, shape: Interval, size: int) -> Intervals:
    """Returns up to `size + 1` intervals, so close that they often nest, touch and share an end."""
    room = dice.choice((size, 2 * size, 4 * size))
    intervals = []
    for start in dice.ints(dice.randint(1 + size // 2, size + 1), 0, room):
        length = dice.randint(int(shape.distinct), dice.choice((1, 2, 4, room)))
        intervals.append([start, start + length])
    return placed(dice, shape, intervals)


def in_a_row(dice: Dice, count: int, lengths: range, gaps: range, start: int = 0) -> Intervals:
    """Returns sorted intervals, each starting one of `gaps` after the end of the one before."""
    row = []
    for length, gap in zip(dice.choices(lengths, k=count), dice.choices(gaps, k=count)):
        row.append([start, start + length])
        start += length + gap
    return row


def scattered(dice: Dice, count: int, lengths: range, low: int, high: int) -> Intervals:
    """Returns intervals anywhere from `low` to `high`, in no order."""
    starts = dice.ints(count, low, high - lengths[-1])
    return [
        [start, start + length] for start, length in zip(starts, dice.choices(lengths, k=count))
    ]
