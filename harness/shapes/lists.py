"""Shapes of lists and intervals."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.numbers import Int
from harness.shapes.shape import Breach, Shape, random_length, shorter
from harness.text import between, brief, number, to_json


def item_name(name: str) -> str:
    return f"{name}[{'ijk'[name.count('[')]}]"


class List(Shape):
    form = "list"
    types = (list,)

    def __init__(
        self,
        item: Shape,
        least: int = 0,
        most: int = 10**6,
        *,
        distinct: bool = False,
        ascending: bool = False,
    ) -> None:
        self.item, self.least, self.most = item, least, most
        self.distinct, self.ascending = distinct, ascending
        self.annotation = f"list[{item.annotation}]"
        if item.form == "linked":
            self.form = "linked_lists"

    def _length_rule(self, name: str) -> str:
        return between(self.least, f"len({name})", self.most)

    def constraints(self, name: str) -> list[str]:
        return [
            self._length_rule(name),
            *self.item.constraints(item_name(name)),
            *[f"no two items of {name} are equal"] * self.distinct,
            *[f"{name} is sorted, smallest first"] * self.ascending,
        ]

    def breach(self, value: Any, name: str) -> Breach | None:
        if type(value) is not list:
            return Breach(f"is {brief(value, 30)}, not a list", self._length_rule(name))
        if not self.least <= len(value) <= self.most:
            return Breach(f"has length {len(value):,}", self._length_rule(name))
        inner = item_name(name)
        for index, item in enumerate(value):
            if breach := self.item.breach(item, inner):
                return breach.inside(index)
        if self.distinct:
            for item, following in pairwise(sorted(value)):
                if item == following:
                    return Breach(
                        f"has {brief(item, 30)} twice", f"no two items of {name} are equal"
                    )
        if self.ascending and value != sorted(value):
            return Breach("is out of order", f"{name} is sorted, smallest first")
        return None

    def misfit(self, value: Any) -> str | None:
        if type(value) is not list:
            return super().misfit(value)
        for item in value:
            if misfit := self.item.misfit(item):
                return f"a list with {misfit}"
        return None

    def random(self, dice: Dice, size: int) -> list[Any]:
        length = random_length(dice, size, self.least, self.most)
        inner = size if isinstance(self.item, Int | Interval) else min(size, 2 + size // 3)
        items = [self.item.random(dice, inner) for _ in range(length)]
        if self.distinct:
            unique = {to_json(item): item for item in items}
            for spread in range(3 * length + 20 * self.least):
                if len(unique) == length:
                    break
                item = self.item.random(dice, inner + spread)
                unique[to_json(item)] = item
            items = list(unique.values())
        if self.ascending or dice.chance(0.08):
            items.sort(reverse=not self.ascending and dice.chance(0.5))
        return items

    def simpler(self, value: list[Any]) -> Iterator[list[Any]]:
        yield from shorter(value, self.least)
        for index, item in enumerate(value):
            for replacement in self.item.simpler(item):
                changed = [*value[:index], replacement, *value[index + 1 :]]
                if not (self.distinct and replacement in value):
                    yield sorted(changed) if self.ascending else changed
        # Equal items often fail only together.
        if isinstance(self.item, Int) and not self.distinct:
            for item in dict.fromkeys(item for item in value if value.count(item) > 1):
                for replacement in self.item.simpler(item):
                    changed = [replacement if other == item else other for other in value]
                    yield sorted(changed) if self.ascending else changed


class Interval(List):
    """`[start, end]`. With `strict`, the end comes after the start."""

    def __init__(self, low: int, high: int, *, strict: bool = False) -> None:
        self.point = Int(low, high)
        super().__init__(self.point, 2, 2, distinct=strict, ascending=True)

    def constraints(self, name: str) -> list[str]:
        low, high = number(self.point.low), number(self.point.high)
        return [f"{name} is [start, end], with {low} ≤ start {'≤<'[self.distinct]} end ≤ {high}"]

    def breach(self, value: Any, name: str) -> Breach | None:
        if super().breach(value, name):
            return Breach(f"is {brief(value, 30)}", *self.constraints(name))
        return None

    def random(self, dice: Dice, size: int) -> list[int]:
        start = min(self.point.random(dice, 2 * size), self.point.high - self.distinct)
        length = dice.randint(self.distinct, dice.choice((1, 2, 3, 2 * size)))
        return [start, min(start + length, self.point.high)]
