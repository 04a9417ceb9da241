"""Shapes of lists, records and intervals."""

from collections.abc import Iterator
from itertools import pairwise, starmap
from operator import eq, gt
from typing import Any

from harness.shapes.dice import Dice
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape, Violation, numbered_apart, random_length, shorter
from harness.text import between, brief, number, to_json
from harness.worker.protocol import Descriptor

# Of the random lists that need not be sorted, this share are, one way or the other.
SHARE_IN_ORDER = 0.08


def item_name(name: str) -> str:
    return f"{name}[{'ijk'[name.count('[')]}]"


def _are_rows(values: list[Any], fields: list[Shape]) -> bool:
    if set(map(type, values)) != {list} or set(map(len, values)) != {len(fields)}:
        return False
    return all(shape.allows_all(list(column)) for shape, column in zip(fields, zip(*values)))


class List(Shape):
    types = (list,)
    codec = "list"
    is_scalar = False

    def __init__(
        self,
        item: Shape,
        min_length: int = 0,
        max_length: int = 10**6,
        *,
        distinct: bool = False,
        ascending: bool = False,
    ) -> None:
        self.item, self.min_length, self.max_length = item, min_length, max_length
        self.distinct, self.ascending = distinct, ascending
        self.annotation = f"list[{item.annotation}]"
        self.supplied, self.has_order = item.supplied, item.has_order

    def descriptor(self) -> Descriptor:
        return [self.codec, self.item.descriptor()]

    def part(self) -> Shape:
        return self.item

    def _length_rule(self, name: str) -> str:
        return between(self.min_length, f"len({name})", self.max_length)

    def constraints(self, name: str) -> list[str]:
        rules = [self._length_rule(name), *self.item.constraints(item_name(name))]
        if self.distinct:
            rules.append(f"no two items of {name} are equal")
        if self.ascending:
            rules.append(f"{name} is sorted, smallest first")
        return rules

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is not list:
            return Violation(f"is {brief(value, 30)}, not a list", self._length_rule(name))
        if not self.min_length <= len(value) <= self.max_length:
            return Violation(f"has length {len(value):,}", self._length_rule(name))
        if not self.item.allows_all(value):
            inner = item_name(name)
            for index, item in enumerate(value):
                if violation := self.item.violation(item, inner):
                    return violation.inside(index)
        if self.distinct:
            for item, following in pairwise(sorted(value)):
                if item == following:
                    return Violation(
                        f"has {brief(item, 30)} twice", f"no two items of {name} are equal"
                    )
        if self.ascending and value != sorted(value):
            return Violation("is out of order", f"{name} is sorted, smallest first")
        return None

    def type_mismatch(self, value: Any) -> str | None:
        if type(value) is not list:
            return super().type_mismatch(value)
        for item in value:
            if type_mismatch := self.item.type_mismatch(item):
                return f"a list with {type_mismatch}"
        return None

    def equal(self, expected: Any, got: Any) -> bool:
        if expected == got:
            return True
        return len(expected) == len(got) and all(map(self.item.equal, expected, got))

    def canonical(self, value: Any) -> Any:
        if self.item.is_scalar:
            return tuple(value)
        return tuple(map(self.item.canonical, value))

    def is_loose(self, value: Any) -> bool:
        return value is None or any(map(self.item.is_loose, value))

    def with_distinct_items(self, value: list[Any], first: int) -> Iterator[list[Any]]:
        return numbered_apart(value, first) if isinstance(self.item, Int) else iter(())

    def tidy(self, value: Any) -> Any:
        return list(map(self.item.tidy, value)) if type(value) is list else value

    def random(self, dice: Dice, size: int) -> list[Any]:
        length = random_length(dice, size, self.min_length, self.max_length)
        inner = size if isinstance(self.item, Int | Interval | Record) else min(size, 2 + size // 3)
        items = [self.item.random(dice, inner) for _ in range(length)]
        if self.distinct:
            unique = {to_json(item): item for item in items}
            for spread in range(3 * length + 20 * self.min_length):
                if len(unique) == length:
                    break
                item = self.item.random(dice, inner + spread)
                unique[to_json(item)] = item
            items = list(unique.values())
        if self.ascending or (self.has_order and dice.chance(SHARE_IN_ORDER)):
            items.sort(reverse=not self.ascending and dice.chance(0.5))
        return items

    def simpler(self, value: list[Any]) -> Iterator[list[Any]]:
        yield from shorter(value, self.min_length)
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


class Structure(List):
    """Nodes that are written as a list, and that one codec builds as a whole."""

    may_be_none = True

    def descriptor(self) -> Descriptor:
        return [self.codec]


class Record(Shape):
    """A short list in which each position has its own meaning: `Record(x=Int(), y=Int())`."""

    types = (list,)
    is_scalar = False

    def __init__(self, **fields: Shape) -> None:
        self.fields = fields
        kinds = dict.fromkeys(shape.annotation for shape in fields.values())
        self.annotation = f"list[{' | '.join(kinds)}]"

    def constraints(self, name: str) -> list[str]:
        rules = [rule for field, shape in self.fields.items() for rule in shape.constraints(field)]
        return [f"{name} is [{', '.join(self.fields)}]", *rules]

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is not list or len(value) != len(self.fields):
            return Violation(f"is {brief(value, 30)}", self.constraints(name)[0])
        for index, (field, shape) in enumerate(self.fields.items()):
            if violation := shape.violation(value[index], field):
                return violation.inside(index)
        return None

    def allows_all(self, values: list[Any]) -> bool:
        return _are_rows(values, list(self.fields.values()))

    def random(self, dice: Dice, size: int) -> list[Any]:
        return [shape.random(dice, size) for shape in self.fields.values()]

    def simpler(self, value: list[Any]) -> Iterator[list[Any]]:
        for index, shape in enumerate(self.fields.values()):
            for other in shape.simpler(value[index]):
                yield [*value[:index], other, *value[index + 1 :]]


class Pair(List):
    """A list of two, all of whose constraints are stated as one."""

    def violation(self, value: Any, name: str) -> Violation | None:
        if super().violation(value, name):
            return Violation(f"is {brief(value, 30)}", self.constraints(name)[0])
        return None

    def allows_all(self, values: list[Any]) -> bool:
        if not _are_rows(values, [self.item] * 2):
            return False
        return not (self.distinct and any(starmap(eq, values))) and not (
            self.ascending and any(starmap(gt, values))
        )


class Interval(Pair):
    """`[start, end]`. With `strict`, the end comes after the start.

    With `as_object`, a solution may also use `.start` and `.end`, as on NeetCode.
    """

    def __init__(
        self, low: int, high: int, *, strict: bool = False, as_object: bool = False
    ) -> None:
        self.point, self._as_object = Int(low, high), as_object
        super().__init__(self.point, 2, 2, distinct=strict, ascending=True)

    def descriptor(self) -> Descriptor:
        return ["interval"] if self._as_object else super().descriptor()

    def constraints(self, name: str) -> list[str]:
        low, high = number(self.point.low), number(self.point.high)
        before = "<" if self.distinct else "≤"
        return [f"{name} is [start, end], with {low} ≤ start {before} end ≤ {high}"]

    def random(self, dice: Dice, size: int) -> list[int]:
        min_width = 1 if self.distinct else 0
        start = min(self.point.random(dice, 2 * size), self.point.high - min_width)
        length = dice.randint(min_width, dice.choice((1, 2, 3, 2 * size)))
        return [start, min(start + length, self.point.high)]
