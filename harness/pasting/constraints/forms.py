"""Goes between a structure as it is written, and the plain values that constraints speak of."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.pasting import structures
from harness.pasting.constraints.terms import AccessPath, Values
from harness.pasting.specs import Spec
from harness.shapes.dice import Dice
from harness.shapes.multilevel_lists import written_levels
from harness.shapes.nested_integers import Nested, parts_of
from harness.shapes.numbers import Int
from harness.text import is_nested_beyond, to_json
from harness.worker.codecs.multilevel_lists import Level

# Generated lists are nested no deeper than this.
MAX_MADE_DEPTH = 4
SHARE_OF_LISTS, SHARE_OF_EMPTY_LISTS, SHARE_OF_NEW_LEVELS = 0.4, 0.2, 0.3
MAX_LEVELS = 50


class Integers(list[int]):
    """All the integers of a nested list, with that list's own length."""

    def __init__(self, nested: list[Any]) -> None:
        super().__init__(part for part in parts_of(nested) if type(part) is int)
        self.nested = nested

    def __len__(self) -> int:
        return len(self.nested)


def plain_value(kind: str, value: Any) -> Any:
    if kind == structures.NESTED_LIST:
        return Integers(value)
    if kind == structures.WITH_CHILD:
        return [item for item in value if item is not None]
    return value


def promises_of(spec: Spec) -> Iterator[str]:
    """Yields the constraints without which a structure could not be built, or written."""
    for name, kind in spec.declared_types.items():
        if kind == structures.JOINED:
            yield from (f"1 <= {name}.length", f"1 <= {name}[i]")
        elif kind == structures.BEHIND_KNOWS:
            yield f"{name}.length == {name}[i].length"


def nested(dice: Dice, values: list[int], *, allows_empty: bool) -> list[Any]:
    """Returns a list of the same length, some of whose items are lists of these values."""

    def item(value: int, depth: int) -> Any:
        if depth == MAX_MADE_DEPTH or not dice.chance(SHARE_OF_LISTS):
            return value
        if allows_empty and dice.chance(SHARE_OF_EMPTY_LISTS):
            return []
        inner = [value, *dice.choices(values, k=dice.randint(0, 2))]
        return [item(one, depth + 1) for one in inner]

    return [item(value, 1) for value in values]


def in_levels(dice: Dice, values: list[int]) -> list[int | None]:
    levels: list[Level] = []
    share = min(SHARE_OF_NEW_LEVELS, MAX_LEVELS / max(1, len(values)))
    for value in values:
        if not levels or dice.chance(share):
            levels.append(Level(dice.randrange(len(levels[-1].values)) if levels else 0, []))
        levels[-1].values.append(value)
    return written_levels(levels)


def joined(dice: Dice, first: list[int], second: list[int]) -> list[list[int]]:
    """Returns a tail for two lists of these lengths to share, and what each has before it."""
    shared = dice.choice((0, *[dice.randint(0, min(len(first), len(second)))] * 3))
    cut = len(first) - shared
    return [first[cut:], first[:cut], second[: len(second) - shared]]


class Nesting(NamedTuple):
    """A list of nested integers is no deeper than this, and perhaps has no empty list."""

    path: AccessPath
    max_depth: int = Nested().max_depth
    allows_empty: bool = True

    @property
    def paths(self) -> list[AccessPath]:
        return [self.path]

    def holds(self, values: Values) -> bool:
        whole = values[self.path.name].nested
        is_full = self.allows_empty or [] not in parts_of(whole)
        return is_full and not is_nested_beyond(whole, self.max_depth)


class Serialized(NamedTuple):
    """A string spells a nested integer, with no spaces, whose integers are in this range."""

    path: AccessPath
    low: int = -structures.HUGE
    high: int = structures.HUGE

    @property
    def paths(self) -> list[AccessPath]:
        return [self.path]

    def holds(self, values: Values) -> bool:
        text = values[self.path.name]
        try:
            value = json.loads(text)
        except RecursionError:
            return False
        return not Nested(Int(self.low, self.high)).violation(value, "") and to_json(value) == text

    def enforce(self, dice: Dice, values: Values) -> None:
        """The new string is of about the old one's length, or shorter."""
        size, number = (
            len(values[self.path.name]),
            Int(max(self.low, Int().low), min(self.high, Int().high)),
        )
        numbers = [number.random(dice, min(size, 99)) for _ in range(1 + size // 3)]
        whole = nested(dice, numbers, allows_empty=True)
        values[self.path.name] = to_json(whole[0] if dice.chance(1 / len(whole) ** 2) else whole)
