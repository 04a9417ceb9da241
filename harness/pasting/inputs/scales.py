"""How long the lists of one case are, and how its numbers and letters are spread."""

import math
from collections.abc import Sequence
from typing import Any, Literal

from harness.shapes.dice import Dice
from harness.shapes.numbers import Int
from harness.shapes.shape import random_length

Layout = Literal["small", "scattered", "rising", "repeated"]
# Right code may take time by the size of a number, so few small cases go further than this.
MODEST_REACH, SHARE_WITH_HUGE_NUMBERS = 200, 0.15
# With no more choices than this, a case uses them all.
FEW_CHOICES = 8
# Rows are generated one by one, which is slow.
MAX_ROWS = 5000
SHARE_OF_SPACES = 0.25


class Scale:
    """The scale of a small case, in which repeats and matches are common."""

    is_large = False

    def __init__(self, dice: Dice, size: int) -> None:
        self.dice, self.size = dice, size
        self._has_huge_numbers = dice.chance(SHARE_WITH_HUGE_NUMBERS)

    def length(self, low: int, high: int, *, is_of_a_row: bool, max_row_length: float) -> int:
        return random_length(self.dice, 2 + self.size // 3 if is_of_a_row else self.size, low, high)

    def numbers(self, low: int, high: int, count: int) -> list[int]:
        if not self._has_huge_numbers:
            centre = max(low, min(high, 0))
            low, high = max(low, centre - MODEST_REACH), min(high, centre + MODEST_REACH)
        shape = Int(low, high)
        return [shape.random(self.dice, self.size) for _ in range(count)]

    def picks(self, choices: tuple[Any, ...], count: int) -> list[Any]:
        few = self.dice.for_this_case(choices, lambda: self._few(choices))
        return self.dice.choices(few, k=count)

    def _few(self, choices: tuple[Any, ...]) -> Sequence[Any]:
        if len(choices) <= FEW_CHOICES:
            return choices
        count = self.dice.choice((2, 3, 4, len(choices)))
        few = [*choices[:count]] if self.dice.chance(0.5) else self.dice.sample(choices, count)
        return few + [" "] * math.ceil(SHARE_OF_SPACES * count) if " " in choices else few


class LargeScale(Scale):
    """The scale of a large case, whose size is shared between rows and their lengths."""

    is_large = True

    def __init__(self, dice: Dice, size: int, layout: Layout) -> None:
        super().__init__(dice, size)
        self._layout = layout

    def length(self, low: int, high: int, *, is_of_a_row: bool, max_row_length: float) -> int:
        side, share = math.isqrt(self.size), self.size
        if is_of_a_row:
            share = side
        elif max_row_length:
            share = min(MAX_ROWS, self.size // int(min(max_row_length, side)))
        return max(low, min(high, share))

    def numbers(self, low: int, high: int, count: int) -> list[int]:
        if self._layout == "repeated" and count > 1:
            low = max(low, min(high, 0))
            high = min(high, low + 1)
        span = high - low + 1
        numbers = [min(high, low + int(self.dice.random() * span)) for _ in range(count)]
        return sorted(numbers) if self._layout == "rising" else numbers

    def picks(self, choices: tuple[Any, ...], count: int) -> list[Any]:
        picked = self.dice.choices(choices[:2] if self._layout == "repeated" else choices, k=count)
        return sorted(picked) if self._layout == "rising" else picked
