"""Draws inputs that keep to a model: each value within what those before it leave open."""

import contextlib
import math
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, Literal, cast

from harness.problem.entries.entry import Args
from harness.problem.pasted.model import MOST_FIELDS, Model
from harness.problem.pasted.sentences import CALLS
from harness.problem.pasted.terms import (
    EACH,
    Place,
    Position,
    Unknown,
    Values,
    narrowed,
    places_in,
    value_of,
)
from harness.shapes.calls import WrittenCall, in_phases
from harness.shapes.dice import Dice
from harness.shapes.numbers import Float, Int
from harness.shapes.shape import random_length
from harness.shapes.trees import Lean, tree_of

Layout = Literal["small", "scattered", "rising", "repeated"]
TRIES, LARGE_TRIES = 20, 8
MOST_CALLS_UNSTATED, MOST_CALLS = 100, 20_000
# Items that depend on each other are drawn one by one, which is slow.
MOST_ROWS = 20_000


class _Impossible(Exception):
    """What has been drawn so far leaves no room for the rest."""


class Drawer:
    def __init__(self, model: Model) -> None:
        self._model, self._spec = model, model.spec
        self._bounds, self._limits = cache(model.bounds), cache(model.limits)
        self._traits, self._type_at = cache(model.traits_at), cache(model.vocabulary.type_at)
        # A number that sets a length or bounds the items, such as a count of nodes, is a size.
        self._sizes = {
            place.name
            for left, comparison, right in model.relations
            for small, large in ((left, right), (right, left))[: 2 if comparison == "==" else 1]
            if any(each.is_length or each.steps for each in places_in(small))
            for place in places_in(large)
            if not place.steps
            and not place.is_length
            and (comparison == "==" or not self._is_a_value(place))
        }

    def _is_a_value(self, place: Place) -> bool:
        return self._model.bounds(place)[1] > 10**6

    def draw(self, dice: Dice, size: int, layout: Layout = "small") -> Args:
        """It may fail to be legal, and the caller drops it then."""
        args: Args = ()
        for _ in range(TRIES if layout == "small" else LARGE_TRIES):
            self._dice, self._size, self._layout = dice, size, layout
            with contextlib.suppress(_Impossible):
                args = self._arguments()
                if all(
                    self._model.hold_in(values, self._model.facts)
                    for values in self._model.scopes(args)
                ):
                    break
            dice.next_case()
            if layout != "small":
                size = max(2, size // 3 // 2 * 2)
        return args

    def _arguments(self) -> Args:
        first, *others = self._spec.methods
        values: Values = {}
        own = self._parameters(list(first.parameters), values)
        if not self._spec.is_design:
            return tuple(own)
        most = self._bounds(CALLS)[1]
        most = min(MOST_CALLS, most) if math.isfinite(most) else MOST_CALLS_UNSTATED
        count = self._dice.randint(1, 4 * self._size + 1) if self._layout == "small" else self._size
        self._size, self._layout = (
            min(self._size, 10),
            "small" if self._layout != "scattered" else "scattered",
        )

        def call(name: str, parameters: list[str]) -> WrittenCall:
            scope = {key: value for key, value in values.items() if key not in parameters}
            return [name, *self._parameters(parameters, scope)]

        makers = [partial(call, each.name, list(each.parameters)) for each in others]
        return *own, in_phases(self._dice, int(min(count, most)), *makers)

    def _parameters(self, names: list[str], values: Values) -> list[Any]:
        self._values = values
        sizes = [
            name
            for name in (*names, *self._model.letters)
            if name in self._sizes and name not in values
        ]
        holders = [name for name in names if self._spec.types[name] not in ("int", "float")]
        for name in dict.fromkeys((*sizes, *holders, *names)):
            if name in names or not self._spec.is_design:
                self._put(values, name, Place(name), ())
                self._model.define_letters(values)
        return [self._finished(Place(name), values[name]) for name in names]

    def _finished(self, place: Place, value: Any) -> Any:
        if self._type_at(place) == "TreeNode":
            lean: Lean = (
                self._dice.choice(("random", "random", "balanced", "left", "right"))
                if self._layout == "small"
                else "random"
            )
            return tree_of(self._dice, value, lean)
        return (
            [self._finished(place.inner(), each) for each in value]
            if self._type_at(place) == "list[TreeNode]"
            else value
        )

    def _put(self, holder: Any, key: str | int, place: Place, at: Position) -> None:
        kind, traits = self._type_at(place), self._traits(place)
        if "one of" in traits:
            holder[key] = self._dice.choice(self._few(traits["one of"].choices))
        elif kind == "bool":
            holder[key] = self._dice.chance(0.5)
        elif kind == "float":
            holder[key] = Float(*self._range(place, at, 1e-5)).random(self._dice, self._size)
        elif kind == "int":
            is_size = place.name in self._sizes and not place.steps
            holder[key] = self._length(place, at) if is_size else self._numbers(place, at, 1)[0]
        else:
            # It is in its place before it is filled, so that its items can refer to its length.
            items = holder[key] = [None] * self._length(place.length, at)
            self._model.define_letters(self._values)
            self._fill(items, place, at)
            self._arrange(items, place, at)
            if kind == "str":
                holder[key] = "".join(cast(list[str], items))

    def _range(self, place: Place, at: Position, step: float = 1) -> tuple[float, float]:
        bounds = self._bounds(place)
        for comparison, term in self._limits(place):
            with contextlib.suppress(Unknown):
                value = value_of(term, self._values, at)
                bounds = narrowed(bounds, comparison, (value, value), step)
        if bounds[0] > bounds[1] or not all(map(math.isfinite, bounds)):
            raise _Impossible
        return bounds

    def _whole_range(self, place: Place, at: Position) -> tuple[int, int]:
        low, high = self._range(place, at)
        if math.ceil(low) > math.floor(high):
            raise _Impossible
        return math.ceil(low), math.floor(high)

    def _length(self, place: Place, at: Position) -> int:
        low, high = self._whole_range(place, at)
        if self._layout == "small":
            return random_length(
                self._dice, self._size if not place.steps else 2 + self._size // 3, low, high
            )
        return max(low, min(high, self._share(place)))

    def _share(self, place: Place) -> int:
        """In a large case, the size is shared between the rows and their lengths."""
        terms = [term for comparison, term in self._limits(place) if comparison == "=="]
        lengths = [each for each in (place, *terms) if isinstance(each, Place) and each.is_length]
        widths = [
            self._bounds(Place(each.name, (EACH,), True))[1]
            for each in lengths
            if self._type_at(Place(each.name, (EACH,), True))
        ]
        if not widths:
            return self._size
        side = math.isqrt(self._size)
        if any(each.steps for each in lengths):
            return side
        return min(MOST_ROWS, self._size // int(max(1, min(max(widths), side))))

    def _few(self, choices: tuple[Any, ...]) -> Sequence[Any]:
        """The few of this case, so that repeats and matches are common."""

        def choose() -> Sequence[Any]:
            count = self._dice.choice((2, 3, 4, len(choices))) if self._layout != "repeated" else 1
            if self._layout == "scattered" or (len(choices) <= MOST_FIELDS and count > 1):
                return choices
            return (
                choices[:count]
                if self._dice.chance(0.5)
                else self._dice.sample(choices, min(count, len(choices)))
            )

        return self._dice.for_this_case(choices, choose)

    def _numbers(self, place: Place, at: Position, count: int) -> list[int]:
        low, high = self._whole_range(place, at)
        if self._layout == "small":
            shape = Int(low, high)
            return [shape.random(self._dice, self._size) for _ in range(count)]
        if self._layout == "repeated" and count > 1:
            high = min(high, (low := max(low, min(high, 0))) + 1)
        numbers = [low + int(self._dice.random() * (high - low + 1)) for _ in range(count)]
        return [
            min(high, each) for each in (sorted(numbers) if self._layout == "rising" else numbers)
        ]

    def _fill(self, items: list[Any], place: Place, at: Position) -> None:
        inner = place.inner()
        by_place = {
            each.steps[-1]
            for fact in self._model.facts
            for each in fact.places
            if inner.covers(each._replace(is_length=False))
        } - {EACH}
        is_free = not by_place and not any(
            each.steps for _, term in self._limits(inner) for each in places_in(term)
        )
        if is_free and (trait := self._traits(inner).get("one of")):
            items[:] = self._dice.choices(self._few(trait.choices), k=len(items))
        elif is_free and self._type_at(inner) == "int":
            items[:] = self._numbers(inner, at, len(items))
        else:
            for index in range(len(items)):
                self._put(
                    items, index, place.inner(index if index in by_place else EACH), (*at, index)
                )

    def _arrange(self, items: list[Any], place: Place, at: Position) -> None:
        traits, inner = self._traits(place), place.inner()
        needs_distinct = traits.keys() & {
            "distinct",
            "strictly rising",
            "strictly falling",
            "search tree",
        }
        if (
            needs_distinct
            and len(set(map(repr, items))) < len(items)
            and self._type_at(inner) == "int"
            and not self._traits(inner)
        ):
            low, high = self._whole_range(inner, at)
            low = max(low, min(min(items), high - 2 * len(items)))
            if high - low + 1 < len(items):
                raise _Impossible
            items[:] = self._dice.distinct(len(items), low, min(high, low + 3 * len(items)))
        elif needs_distinct:
            items[:] = {repr(item): item for item in items}.values()
        if "distinct pairs" in traits:
            items[:] = {frozenset(row[:2]): row for row in items}.values()
        if "tree edges" in traits and items:
            first = self._whole_range(inner.inner(0), (*at, 0, 0))[0]
            # Each edge leads from an earlier node, which suits rooted trees too.
            for node, row in enumerate(items, first + 1):
                row[:2] = self._dice.randrange(first, node), node
        elif self._type_at(inner) == "list[int]":
            self._drop_loops(items, inner)
        if traits.keys() & {
            "rising",
            "strictly rising",
            "search tree",
            "falling",
            "strictly falling",
        }:
            items.sort(reverse=bool(traits.keys() & {"falling", "strictly falling"}))
        if "no leading zero" in traits and len(items) > 1 and items[0] in (0, "0"):
            items[0] = 1 if items[0] == 0 else "1"

    def _drop_loops(self, rows: list[list[int]], row: Place) -> None:
        """Where the two ends of each pair must differ, chance would seldom bring that about."""
        if ("!=", row.inner(1)) in self._limits(row.inner(0)):
            rows[:] = [each for each in rows if each[0] != each[1]]
