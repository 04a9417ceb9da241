"""Lists in which values repeat."""

from harness.shapes.dice import Dice
from harness.shapes.numbers import Int


def with_repeats(dice: Dice, length: int, value: Int) -> list[int]:
    """Returns items sampled from a few values, which are neighbours half of the time."""
    kinds = dice.randint((length + 2) // 3, length)
    if dice.chance(0.5):
        return dice.choices(dice.distinct(kinds, value.low, value.high), k=length)
    low = dice.randint(value.low, value.high - kinds + 1)
    return dice.ints(length, low, low + kinds - 1)
