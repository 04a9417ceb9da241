"""Fills a large argument in a general shape, such as a valley."""

import math
from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple

from harness.shapes.calls import Calls
from harness.shapes.choices import OneOf
from harness.shapes.dice import Dice
from harness.shapes.grids import Grid
from harness.shapes.lists import List, Record
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape
from harness.shapes.strings import Text
from harness.shapes.trees import Lean, Tree, tree_of

LEANS: tuple[Lean, ...] = ("random", "balanced", "left", "right", "zigzag")
TEETH, MAX_WORD_LENGTH = 4, 30


class Layout(NamedTuple):
    """`heights` gets a count, and gives that many numbers from 0 to below it."""

    why: str
    heights: Callable[[int], list[int]]


def _peak(count: int) -> list[int]:
    return [*range(0, count, 2), *reversed(range(1, count, 2))]


def _all_equal_but(count: int, at: int, usual: int = 0) -> list[int]:
    return [*[usual] * at, count - 1 - usual, *[usual] * (count - 1 - at)]


_ALL_BUT_ONE = "whose items are all equal but one"
ALL_EQUAL = Layout("whose items are all equal", lambda n: [0] * n)
LAYOUTS = (
    Layout("that rises", lambda n: list(range(n))),
    Layout("that falls", lambda n: list(reversed(range(n)))),
    Layout("that falls and then rises", lambda n: [n - 1 - height for height in _peak(n)]),
    Layout("that rises and then falls", _peak),
    Layout("that rises again and again", lambda n: [at * TEETH % n for at in range(n)]),
    Layout("that goes up and down in turn", lambda n: [at % 2 * (n - 1) for at in range(n)]),
    Layout(_ALL_BUT_ONE, lambda n: _all_equal_but(n, n - 1)),
    Layout(_ALL_BUT_ONE, lambda n: _all_equal_but(n, n // 2)),
    Layout(_ALL_BUT_ONE, lambda n: _all_equal_but(n, 0)),
    Layout(_ALL_BUT_ONE, lambda n: _all_equal_but(n, n - 1, n - 1)),
    ALL_EQUAL,
    Layout("with few distinct values", lambda n: Dice().choices((0, n // 2, n - 1), k=n)),
    Layout("in no order", lambda n: Dice().shuffled(list(range(n)))),
)


# For each node and the count of them: a path, a star, three legs, a comb, a broom, a full tree.
PARENTS: tuple[Callable[[int, int], int], ...] = (
    lambda node, count: node - 1,
    lambda node, count: 0,
    lambda node, count: max(0, node - 3),
    lambda node, count: (node - 1) // 2 * 2,
    lambda node, count: min(node - 1, count // 2),
    lambda node, count: (node - 1) // 2,
)


def laid_out(shape: Shape, layout: Layout, dice: Dice, count: int) -> Any:
    """Returns a value with `count` items, or None for a shape that has no layouts."""
    if isinstance(shape, Text):
        return "".join(_spread(_letters(shape, dice), layout.heights(count)))
    if isinstance(shape, Tree):
        values = _column(shape.value, layout, dice, count) or []
        lean = dice.choice(LEANS)
        return tree_of(Dice(), sorted(values) if shape.search else values, lean)
    if isinstance(shape, Grid):
        return _grid(shape, layout, dice, count)
    if isinstance(shape, Calls):
        return _calls(shape, dice, count)
    if isinstance(shape, List) and (items := _column(shape.item, layout, dice, count)):
        return sorted(items) if shape.ascending else items
    return None


def reordered(items: Any, layout: Layout) -> list[int]:
    """Returns the positions of the items, in the order that gives them the layout."""
    positions, heights = range(len(items)), layout.heights(len(items))
    order = [0] * len(items)
    for slot, position in zip(
        sorted(positions, key=heights.__getitem__), sorted(positions, key=items.__getitem__)
    ):
        order[slot] = position
    return order


def numbered_word(number: int, letters: str, width: int) -> str:
    base = len(letters)
    return "".join([letters[number // base**place % base] for place in reversed(range(width))])


def _letters(shape: Text, dice: Dice) -> str:
    letters = shape.alphabet.letters
    return dice.choice((letters, letters[:2], letters[1::-1]))


def _spread(values: Any, heights: list[int]) -> list[Any]:
    last, top = len(values) - 1, max(1, len(heights) - 1)
    return [values[(height * last + top // 2) // top] for height in heights]


def _column(shape: Shape, layout: Layout, dice: Dice, count: int) -> list[Any] | None:
    heights = layout.heights(count)
    if isinstance(shape, Int):
        zero = max(shape.low, min(shape.high, 0))
        low, high = dice.choice(
            (
                (shape.low, shape.high),
                (shape.low, shape.high),
                (zero, zero + count - 1),
                (zero + 1, zero + count),
                (zero - count // 2, zero + count // 2),
                (shape.high - count + 1, shape.high),
                (zero, zero + 2),
            )
        )
        return _spread(range(max(low, shape.low), min(high, shape.high) + 1) or [zero], heights)
    if isinstance(shape, OneOf):
        return _spread(dice.shuffled(list(shape.values)), heights)
    if isinstance(shape, Text):
        return _words(shape, heights, dice)
    if isinstance(shape, Record):
        fields = list(shape.fields.values())
    elif isinstance(shape, List):
        fields = [shape.item] * max(1, shape.min_length)
    else:
        return None
    if _names_two_nodes(shape, fields) and dice.chance(0.6):
        columns = [*_edges(fields[0], layout, dice, count)]
        columns += [_column(field, dice.choice(LAYOUTS), dice, count) or [] for field in fields[2:]]
        return list(map(list, zip(*columns)))
    layouts = [layout, *(dice.choice((layout, dice.choice(LAYOUTS))) for _ in fields[1:])]
    columns = [_column(field, own, dice, count) or [] for field, own in zip(fields, layouts)]
    is_sorted = isinstance(shape, List) and shape.ascending
    return [sorted(row) if is_sorted else list(row) for row in zip(*columns)]


def _names_two_nodes(shape: Shape, fields: list[Shape]) -> bool:
    bounds = [(field.low, field.high) for field in fields[:2] if isinstance(field, Int)]
    is_interval = isinstance(shape, List) and shape.ascending
    return (
        len(bounds) == 2 and bounds[0] == bounds[1] and bounds[0][0] in (0, 1) and not is_interval
    )


def _edges(node: Any, layout: Layout, dice: Dice, count: int) -> list[list[int]]:
    """Returns both ends of each edge of a tree, with the edges in the order of the layout."""
    parent_of, children = (
        dice.choice(PARENTS),
        reordered(range(min(count, node.high - node.low)), layout),
    )
    ends = [
        [node.low + parent_of(child + 1, count) for child in children],
        [node.low + child + 1 for child in children],
    ]
    return ends[:: dice.choice((1, -1))]


def _words(shape: Text, heights: list[int], dice: Dice) -> list[str]:
    letters, longest = _letters(shape, dice), min(shape.max_length, MAX_WORD_LENGTH)
    if longest == 1:
        return _spread(letters, heights)
    if dice.chance(0.3):
        lengths = _spread(range(max(1, shape.min_length), longest + 1), heights)
        return [letters[0] * length for length in lengths]
    width = min(longest, math.ceil(math.log(len(heights) + 1, max(2, len(letters)))))
    padding = letters[0] * dice.choice((max(0, shape.min_length - width), longest - width))
    return [padding + numbered_word(height, letters, width) for height in heights]


def _calls(shape: Calls, dice: Dice, count: int) -> list[list[Any]]:
    """Returns many calls of the method that stores, and then of one or two methods in turn."""
    first, *_ = names = list(shape.methods)
    later, choices = dice.choices(names[1:] * 2 + names, k=dice.randint(1, 2)), dict[str, Any]()

    def calls_of(name: str, how_many: int) -> list[list[Any]]:
        columns = []
        for param, kind in shape.methods[name].items():
            # Parameters of one name share a range, so that later calls meet what was stored.
            layout, number = choices.setdefault(param, (_usual_layout(dice), dice.random()))
            layout = _usual_layout(dice) if dice.chance(0.3) else layout
            columns.append(_column(kind, layout, Dice(str(number)), how_many) or [])
        return list(map(list, zip([name] * how_many, *columns)))

    stored = max(1, int(count * dice.choice((0.5, 0.5, 0.5, 0.1, 0))))
    turns = zip(*(calls_of(name, max(1, (count - stored) // len(later))) for name in later))
    return [*calls_of(first, stored), *chain.from_iterable(turns)]


def _usual_layout(dice: Dice) -> Layout:
    return dice.choice((ALL_EQUAL, LAYOUTS[0], dice.choice(LAYOUTS)))


def _grid(shape: Grid, layout: Layout, dice: Dice, count: int) -> list[list[Any]] | None:
    side = max(shape.min_length, math.isqrt(count))
    if not (cells := _column(shape.cell, layout, dice, side * side)):
        return None
    # A snake keeps neighbours in the layout next to each other.
    turn = dice.choice((1, -1))
    rows = [cells[row * side : (row + 1) * side][:: turn**row] for row in range(side)]
    return shape.repaired([list(column) for column in zip(*rows)] if dice.chance(0.3) else rows)
