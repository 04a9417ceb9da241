"""Generates inputs that keep to a model: each value within what those before it leave open."""

import contextlib
import math
from functools import partial
from operator import itemgetter
from typing import Any

from harness.pasting import structures
from harness.pasting.constraints import forms
from harness.pasting.constraints.call_rules import CALL_LIST, Call, NotOnEmpty, Rising, WhileItLasts
from harness.pasting.constraints.links import Link, Occurrences
from harness.pasting.constraints.model import FLOAT_STEP, Model
from harness.pasting.constraints.terms import (
    EACH,
    LAST,
    AccessPath,
    Position,
    Range,
    Unknown,
    Values,
    narrowed,
    value_of,
)
from harness.pasting.constraints.traits import Trait
from harness.pasting.inputs.arranging import DISTINCT, DISTINCT_PAIRS, arrange, connect
from harness.pasting.inputs.scales import LargeScale, Layout, Scale
from harness.pasting.inputs.search_shapes import max_calls
from harness.pasting.specs import MethodSpec
from harness.problem.entries.entry import Args
from harness.shapes.calls import WrittenCall, in_phases
from harness.shapes.dice import Dice
from harness.shapes.numbers import Float
from harness.shapes.trees import Lean, tree_of

SMALL_TRIES, LARGE_TRIES = 20, 6
# A large case that came out illegal is generated again, this many times smaller.
SHRINK_FACTOR = 3
# How often one item is generated again when it repeats another, or breaks a `!=`.
MAX_RETRIES = 6
MAX_CALLS, CALLS_PER_SIZE, SIZE_OF_A_CALL = 2000, 4, 10
# Distinct numbers are generated from a range this many times their count, so that some are close.
ROOM_FOR_DISTINCT = 3
_LEANS: tuple[Lean, ...] = ("random", "random", "balanced", "left", "right")


class _Impossible(Exception):
    """What has been generated so far leaves no room for the rest."""


def generate(model: Model, dice: Dice, size: int, layout: Layout = "small") -> Args:
    """Returns a legal input, or where none comes up an empty one, which no problem accepts."""
    for _ in range(SMALL_TRIES if layout == "small" else LARGE_TRIES):
        scale = Scale(dice, size) if layout == "small" else LargeScale(dice, size, layout)
        with contextlib.suppress(_Impossible):
            args = _arguments(model, scale)
            if not model.broken_by(args):
                return args
        dice.next_case()
        if scale.is_large:
            size = max(1, size // SHRINK_FACTOR)
    return ()


def _arguments(model: Model, scale: Scale) -> Args:
    first, *others = model.spec.methods
    values: Values = {}
    own = _Generator(model, scale, values).arguments(first, list(model.letters))
    if model.is_joined:
        return tuple(forms.joined(scale.dice, *own))
    if not model.spec.is_design:
        return tuple(own)
    dice = scale.dice
    count = scale.size if scale.is_large else dice.randint(1, CALLS_PER_SIZE * scale.size + 1)
    small = Scale(dice, min(scale.size, SIZE_OF_A_CALL))

    def call(method: MethodSpec) -> WrittenCall:
        known = {name: value for name, value in values.items() if name not in method.parameters}
        return [method.name, *_Generator(model, small, known).arguments(method, [])]

    count = min(count, MAX_CALLS, max_calls(model))
    calls = in_phases(dice, count, *(partial(call, method) for method in others))
    return *own, _in_a_legal_order(model, dice, values, calls)


def _in_a_legal_order(
    model: Model, dice: Dice, own: Values, written: list[WrittenCall]
) -> list[WrittenCall]:
    names = model.vocabulary.methods
    calls: list[Call] = [(name, dict(zip(names[name], given))) for name, *given in written]
    values = own | {CALL_LIST.name: calls}
    for fact in model.facts:
        if isinstance(fact, Rising | NotOnEmpty | WhileItLasts):
            fact.enforce(dice, values)
    if not values[CALL_LIST.name]:
        raise _Impossible
    return [[name, *given.values()] for name, given in values[CALL_LIST.name]]


class _Generator:
    """Generates the arguments of one call into `values`."""

    def __init__(self, model: Model, scale: Scale, values: Values) -> None:
        self._model, self._scale, self._dice, self._values = model, scale, scale.dice, values
        self._taken: dict[AccessPath, set[Any]] = {}

    def arguments(self, method: MethodSpec, letters: list[str]) -> list[Any]:
        """Generates sizes and bounds first, then lists, then numbers that may depend on those."""
        names = list(method.parameters)
        sizes = [name for name in (*names, *letters) if name in self._model.sizes]
        bounds = [name for name in names if name in self._model.item_bounds]
        types = self._model.vocabulary.types
        containers = [name for name in names if types[name] not in ("int", "float")]
        for name in dict.fromkeys((*sizes, *bounds, *containers, *names)):
            self._put(self._values, name, AccessPath(name), ())
            self._model.define_letters(self._values)
        for fact in self._model.facts:
            if isinstance(fact, Link | Occurrences):
                fact.enforce(self._dice, self._values)
        texts = [fact for fact in self._model.facts if isinstance(fact, forms.Serialized)]
        if texts and texts[0].path.name in names:
            # One constraint says what the string is, and another how large its numbers are.
            min(texts, key=lambda fact: fact.high - fact.low).enforce(self._dice, self._values)
        return [self._written(AccessPath(name), self._values[name]) for name in names]

    def _written(self, path: AccessPath, value: Any) -> Any:
        """Gives structures their form. Until now each is only its values from left to right."""
        match self._model.declared_types.get(path.name):
            case structures.NESTED_LIST:
                nestings = (fact for fact in self._model.facts if isinstance(fact, forms.Nesting))
                allows_empty = all(fact.allows_empty for fact in nestings)
                return forms.nested(self._dice, value, allows_empty=allows_empty)
            case structures.WITH_CHILD:
                return forms.in_levels(self._dice, value)
        match self._model.type_at(path):
            case "TreeNode":
                lean = "random" if self._scale.is_large else self._dice.choice(_LEANS)
                return tree_of(self._dice, value, lean)
            case "list[TreeNode]":
                return [self._written(path.inner(), tree) for tree in value]
        return value

    def _put(self, holder: Any, key: str | int, path: AccessPath, position: Position) -> None:
        kind = self._model.type_at(path)
        if source := self._model.source_of(path):
            path = source  # It will be replaced by one of those.
        if choices := self._model.choices(path):
            (holder[key],) = self._scale.picks(choices, 1)
        elif kind == "bool":
            holder[key] = self._dice.chance(0.5)
        elif kind == "float":
            shape = Float(*self._range(path, position, FLOAT_STEP))
            holder[key] = shape.random(self._dice, self._scale.size)
        elif kind == "int":
            is_size = path.name in self._model.sizes
            holder[key] = self._length(path, position) if is_size else self._number(path, position)
        else:
            # It is stored before it is filled, so that its items can refer to each other.
            items: list[Any] = [None] * self._length(path.length, position)
            holder[key] = items
            self._fill(items, path, position)
            self._arrange(items, path, position)
            if kind == "str":
                holder[key] = "".join(items)

    def _arrange(self, items: list[Any], path: AccessPath, position: Position) -> None:
        traits = self._model.traits(path)
        if traits & {"tree edges", "connected"} and items:
            first, _ = self._whole_range(path.inner().inner(0), (*position, len(items), 0))
            count = len(items) + 1 if "tree edges" in traits else self._values.get("n", 0)
            connect(self._dice, items, range(first, first + count), traits)
        arrange(self._dice, items, traits)
        for fact in self._model.facts if not path.steps else ():
            match fact:
                case Trait(AccessPath(path.name, (_, field)), "rising throughout"):
                    items.sort(key=itemgetter(field))
                case Trait(AccessPath(path.name), "diagonal", choices):
                    for at, row in enumerate(items):
                        row[at : at + 1] = choices

    def _range(self, path: AccessPath, position: Position, step: float) -> Range:
        bounds = self._model.bounds(path)
        for comparison, term in self._model.dependent_limits(path):
            try:
                value = value_of(term, self._values, position)
            except Unknown:
                continue
            bounds = narrowed(bounds, comparison, (value, value), step)
        if not -math.inf < bounds[0] <= bounds[1] < math.inf:
            raise _Impossible
        return bounds

    def _whole_range(self, path: AccessPath, position: Position) -> tuple[int, int]:
        low, high = self._range(path, position, 1)
        if math.ceil(low) > math.floor(high):
            raise _Impossible
        return math.ceil(low), math.floor(high)

    def _length(self, path: AccessPath, position: Position) -> int:
        if (
            position[:1] > (0,)
            and path.steps
            and "equal rows" in self._model.traits(AccessPath(path.name))
        ):
            return len(self._values[path.name][0])
        low, high = self._whole_range(path, position)
        if low == high:
            return low
        is_of_a_row, max_row_length = self._model.role_of_length(path)
        length = self._scale.length(
            low, high, is_of_a_row=is_of_a_row, max_row_length=max_row_length
        )
        return self._model.with_remainder(path, length, low)

    def _number(self, path: AccessPath, position: Position) -> int:
        low, high = self._whole_range(path, position)
        is_unique = "distinct throughout" in self._model.traits(path)
        taken = self._taken.setdefault(path._replace(steps=(EACH,) * len(position)), set())
        excluded = self._unequal_to(path, position)
        (number,) = self._scale.numbers(low, high, 1)
        for _ in range(MAX_RETRIES + len(taken)):
            if number not in excluded and not (is_unique and number in taken):
                break
            number = self._dice.randint(low, min(high, low + ROOM_FOR_DISTINCT * (len(taken) + 1)))
        if is_unique:
            if number in taken:
                raise _Impossible
            taken.add(number)
        return self._model.with_remainder(path, number, low)

    def _unequal_to(self, path: AccessPath, position: Position) -> list[Any]:
        values = []
        for comparison, term in self._model.limits(path):
            if comparison == "!=":
                with contextlib.suppress(Unknown):
                    values.append(value_of(term, self._values, position))
        return values

    def _fill(self, items: list[Any], path: AccessPath, position: Position) -> None:
        inner, traits = path.inner(), self._model.traits(path)
        is_distinct, choices = bool(DISTINCT & traits), self._model.choices(inner)
        if not self._model.are_items_alike(path):
            self._fill_one_by_one(items, path, position)
        elif choices and is_distinct:
            items[:] = self._dice.sample(choices, min(len(items), len(choices)))
        elif choices:
            items[:] = self._scale.picks(choices, len(items))
        elif self._model.type_at(inner) == "int" and items:
            low, high = self._whole_range(inner, position)
            items[:] = self._scale.numbers(low, high, len(items))
            if is_distinct and len(set(items)) < len(items):
                items[:] = self._distinct(len(items), low, high, near=min(items))
        else:
            self._fill_one_by_one(items, path, position)

    def _distinct(self, count: int, low: int, high: int, near: int) -> list[int]:
        if high - low + 1 < count:
            raise _Impossible
        room = ROOM_FOR_DISTINCT * count
        low = max(low, min(near, high - room))
        return self._dice.distinct(count, low, min(high, low + room))

    def _fill_one_by_one(self, items: list[Any], path: AccessPath, position: Position) -> None:
        """Generates each item in turn, and leaves out one that keeps repeating another."""
        traits, fields = self._model.traits(path), self._model.fields(path)
        is_of_pairs = bool(traits & DISTINCT_PAIRS)
        must_differ = bool(traits & DISTINCT or is_of_pairs) and "tree edges" not in traits
        kept: dict[Any, Any] = {}
        for index in range(len(items)):
            step = index if index in fields else EACH
            if step == EACH and index == len(items) - 1 and LAST in fields:
                step = LAST
            for _ in range(MAX_RETRIES):
                self._put(items, index, path.inner(step), (*position, index))
                if not must_differ:
                    break
                key = frozenset(items[index][:2]) if is_of_pairs else repr(items[index])
                if key not in kept:
                    kept[key] = items[index]
                    break
        if must_differ:
            items[:] = kept.values()
