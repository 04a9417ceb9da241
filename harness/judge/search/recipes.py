"""A recipe builds one kind of large input at any size, and is short enough to store."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from harness.judge.search.layouts import LAYOUTS, Layout, laid_out, reordered
from harness.judge.search.scaling import Scaler
from harness.problem.case import Case, Worst, WorstCase
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.shapes.calls import Calls
from harness.shapes.dice import Dice
from harness.shapes.grids import Grid
from harness.shapes.lists import List
from harness.shapes.nested_integers import NestedList
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape
from harness.shapes.strings import Text
from harness.shapes.trees import Tree

# An argument with room for fewer items than this is covered by the small inputs.
MIN_CAPACITY, MAX_CAPACITY = 10, 300_000
# An argument with far less room than another is more often left small.
FAR_LESS_ROOM = 20
# The layouts that items can be put in without changing them.
ORDERS = LAYOUTS[:5]
FEW_ITEMS = (2, 2, 3, 3, 4)
SCALED_UP = "a small input that made your code work hard, scaled up"


class Recipe(NamedTuple):
    """`number` seeds the choices for the large arguments, and `scalars` for the numbers beside.

    `seed` is a small input, or empty for the kind `worst`.
    """

    kind: Literal["layout", "scaled", "worst"]
    number: int
    scalars: int = 0
    seed: Args = ()

    @property
    def layout(self) -> Layout | None:
        return LAYOUTS[self.number % len(LAYOUTS)] if self.kind == "layout" else None


def capacity(shape: Shape) -> int:
    """Returns how many items, cells or nodes an argument can grow to, or 0."""
    room = 0
    if isinstance(shape, Text | List) and shape.min_length < shape.max_length:
        room = shape.max_length ** (2 if isinstance(shape, Grid) else 1)
    elif isinstance(shape, Tree):
        room = shape.max_nodes
    elif isinstance(shape, Calls):
        room = shape.max_calls
    return min(room, MAX_CAPACITY) if room >= MIN_CAPACITY else 0


def _count(shape: Shape, value: Any) -> int:
    if isinstance(shape, Grid):
        return sum(map(len, value))
    return len(value) - (value.count(None) if isinstance(shape, Tree) else 0)


class Builder:
    """A size is the number of items in the argument that has the most room."""

    def __init__(self, problem: Problem, built: Sequence[Case]) -> None:
        """`built` may hold the kata's worst cases, which spares building them again."""
        self._problem, self._shapes = problem, problem.input_shapes()
        self._capacities = [capacity(shape) for shape in self._shapes]
        self.full_size = max(self._capacities)
        self._main = self._capacities.index(self.full_size)
        self._built = {case.worst: case for case in built if case.worst}

    def case(self, recipe: Recipe, size: int) -> Case:
        def build(dice: Dice, size: int) -> Args:
            return self._args(recipe, size)

        return WorstCase(Worst(self._why(recipe), build, size, recipe._asdict()))

    def _why(self, recipe: Recipe) -> str:
        if recipe.kind == "scaled":
            return SCALED_UP
        if recipe.layout and isinstance(self._shapes[self._main], Calls):
            return "a long run of calls"
        if recipe.layout:
            return f"a large input {recipe.layout.why}"
        variant, index = divmod(recipe.number, len(self._problem.worst))
        if variant:
            return f"a large input {ORDERS[(variant - 1) % len(ORDERS)].why}"
        return self._problem.worst[index].why

    def recipes_from_worst_cases(self) -> Iterator[Recipe]:
        """Yields each of the kata's worst cases as it is, and then in other orders."""
        main = self._shapes[self._main]
        is_list = isinstance(main, List) and not isinstance(main, Grid) and not main.ascending
        can_sort = is_list and not isinstance(main, NestedList)
        variants = 1 + (len(ORDERS) if can_sort or isinstance(main, Text) else 0)
        return (Recipe("worst", number) for number in range(variants * len(self._problem.worst)))

    def cut_down(self, seed: Args, dice: Dice) -> Args:
        """Keeps a few items of the main argument, and of each that is as long."""
        if isinstance(self._shapes[self._main], Tree | Grid):
            return seed
        length = len(seed[self._main])
        kept = sorted(dice.sample(range(length), min(length, dice.choice(FEW_ITEMS))))
        return self._with_items(seed, kept)

    def _with_items(self, args: Args, positions: list[int]) -> Args:
        def picked(value: Any) -> Any:
            items = [value[position] for position in positions]
            return "".join(items) if isinstance(value, str) else items

        length = len(args[self._main])
        return tuple(
            picked(value) if room and len(value) == length else value
            for value, room in zip(args, self._capacities)
        )

    def _args(self, recipe: Recipe, size: int) -> Args:
        if recipe.kind == "worst":
            return self._worst(recipe.number, size)
        dice, args = Dice(recipe.number), list(recipe.seed)
        scaler, layout = Scaler(dice), recipe.layout
        main = self._main
        all_grow = dice.chance(0.6)
        for index, (shape, room) in enumerate(zip(self._shapes, self._capacities)):
            is_minor = room * FAR_LESS_ROOM < self.full_size
            share = 1 if all_grow and not is_minor else dice.choice((0, 0, 0.1, 0.5, 1))
            if index == main and (all_grow or dice.chance(0.7)):
                share = 1
            if room and share:
                count, grown = max(1, int(min(room, size) * share)), None
                if layout:
                    grown = laid_out(shape, layout, dice, count)
                    layout = dice.choice((layout, dice.choice(LAYOUTS)))
                args[index] = grown or scaler.scaled(shape, args[index], count) or args[index]
        dice = Dice(recipe.scalars)
        for index, shape in enumerate(self._shapes):
            if isinstance(shape, Int):
                options = self._numbers(shape, args[index], args[main], scaler.copies, size)
                args[index] = max(shape.low, min(shape.high, dice.choice(options)))
        return tuple(args)

    def _numbers(self, shape: Int, old: int, main: Any, copies: int, size: int) -> list[int]:
        """Returns what a number beside a large argument may become: a count, a member, a bound."""
        length = _count(self._shapes[self._main], main)
        first, middle, last = (
            _number_in(main[at], old) if main else old for at in (0, len(main) // 2, -1)
        )
        return [
            *(old, old, old, old * copies, old * copies),
            *(length, length + 1, length // 2, length // 2, length // 4),
            *(first, middle, last, last + 1, first + last, 4 * middle),
            *(shape.low, shape.high, shape.high * size // self.full_size),
        ]

    def _worst(self, number: int, size: int) -> Args:
        variant, index = divmod(number, len(self._problem.worst))
        worst, main = self._problem.worst[index], self._main
        shape, stated = self._shapes[main], self._built.setdefault(worst, WorstCase(worst))
        if not stated.args:
            return ()
        # A builder's own size need not be a count of items, but is in step with it.
        count = max(1, _count(shape, stated.args[main]))
        # That of a grid is a side or a count of cells, and is taken for the one that it is nearer.
        is_a_side = isinstance(shape, Grid) and worst.size < count**0.75
        own_size = int(worst.size * (size / count) ** (0.5 if is_a_side else 1))
        args: Args = ()
        # It was written for its own size, and may run out of values at another.
        with contextlib.suppress(ValueError, IndexError, ZeroDivisionError):
            args = WorstCase(worst, min(max(2, own_size), max(worst.size, self.full_size))).args
        if not (args and variant):
            return args
        order = reordered(args[main], ORDERS[(variant - 1) % len(ORDERS)])
        return self._with_items(args, order)


def _number_in(item: Any, otherwise: int) -> int:
    while isinstance(item, list) and item:
        item = item[-1]
    return item if type(item) is int else otherwise
