"""Seeded randomness for making cases."""

import random
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


class Dice(random.Random):
    """A `random.Random` with quick bulk sampling, and choices that last for one case."""

    def __init__(self, seed: int | str = 0) -> None:
        super().__init__(seed)
        self._kept: dict[Hashable, Any] = {}

    def next_case(self) -> None:
        self._kept.clear()

    def for_this_case(self, key: Hashable, choose: Callable[[], T]) -> T:
        """Chooses once for a whole case, so that its arguments share letters and values."""
        if key not in self._kept:
            self._kept[key] = choose()
        kept: T = self._kept[key]
        return kept

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def ints(self, count: int, low: int, high: int) -> list[int]:
        """Samples uniformly from low..high, several times quicker than `randint` in a loop."""
        return self.choices(range(low, high + 1), k=count)

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        return self.sample(range(low, high + 1), count)

    def text(self, length: int, letters: str) -> str:
        return "".join(self.choices(letters, k=length))

    def shuffled(self, items: list[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
