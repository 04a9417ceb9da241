"""Long lists of numbers, in the layouts that recur among worst cases."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from harness.problem.case import Worst
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.lists import List
from harness.shapes.numbers import Int

# Gets the dice, a length and the range of the values.
Fill = Callable[[Dice, int, int, int], list[int]]
# Gets the dice and the first argument, and gives the arguments after it.
Then = Callable[[Dice, Any], Args]


class Layout(NamedTuple):
    why: str
    fill: Fill


def nothing_more(dice: Dice, first: Any) -> Args:
    return ()


def _rising(dice: Dice, length: int, low: int, high: int) -> list[int]:
    """Strictly, where the range has room for that."""
    sample = dice.distinct if high - low + 1 >= length else dice.ints
    return sorted(sample(length, low, high))


def _peak(dice: Dice, length: int, low: int, high: int) -> list[int]:
    values = _rising(dice, length, low, high)
    return values[::2] + values[1::2][::-1]


def _valley(dice: Dice, length: int, low: int, high: int) -> list[int]:
    return [low + high - value for value in _peak(dice, length, low, high)]


def _nearly_equal(dice: Dice, length: int, low: int, high: int) -> list[int]:
    usual = max(low, min(high - 1, 0))
    return [usual] * (length - 1) + [usual + 1]


def _few(dice: Dice, length: int, low: int, high: int) -> list[int]:
    return dice.choices([low, dice.randint(low, high), high], k=length)


SCATTERED = Layout("a long list in no order", Dice.ints)
DISTINCT = Layout("a long list with no repeats", Dice.distinct)
RISING = Layout("a long list that rises", _rising)
FALLING = Layout("a long list that falls", lambda *arguments: _rising(*arguments)[::-1])
PEAK = Layout("a long list that rises and then falls", _peak)
VALLEY = Layout("a long list that falls and then rises", _valley)
ALL_EQUAL = Layout("a long list of one value", lambda dice, length, low, high: [high] * length)
NEARLY_EQUAL = Layout("a long list of nearly all one value", _nearly_equal)
FEW_VALUES = Layout("a long list of a few values", _few)


def long_lists(
    shape: List, *layouts: Layout, then: Then = nothing_more, size: int = 0
) -> list[Worst]:
    """Returns a worst case for each layout, whose first argument is a list, linked or not."""
    item = shape.item
    assert isinstance(item, Int)

    def build(layout: Layout, dice: Dice, length: int) -> Args:
        values = layout.fill(dice, length, item.low, item.high)
        if shape.ascending:
            values.sort()
        return values, *then(dice, values)

    return [
        Worst(layout.why, partial(build, layout), size or shape.max_length) for layout in layouts
    ]
