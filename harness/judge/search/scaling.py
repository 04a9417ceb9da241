"""Makes a large argument of a small one, by repeating its parts.

The items are cut into blocks, and some blocks are repeated. From copy to copy a number stays,
rises or falls. If all numbers are first multiplied by the count of copies, the copies of each keep
their place among the others, and so a sorted list stays sorted, and distinct keys distinct.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple, TypeVar

from harness.judge.search.layouts import numbered_word
from harness.shapes.calls import Calls
from harness.shapes.dice import Dice
from harness.shapes.grids import Grid
from harness.shapes.lists import List, Record
from harness.shapes.numbers import Int
from harness.shapes.shape import Shape
from harness.shapes.strings import Text
from harness.shapes.trees import Levels, Tree, in_order, values_of
from harness.worker.codecs.trees import tree_levels, tree_nodes

T = TypeVar("T")
LONG_WORD = 80
DRIFTS = ("rises", "rises", "rises", "falls", "stays low", "stays high")


class Block(NamedTuple):
    positions: range
    is_repeated: bool


class Scaler:
    """Its choices hold for one input, so that arguments of one length are cut alike."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        # How many copies the last argument's blocks got.
        self.copies = 1
        self._extents: dict[tuple[int, int], list[int]] = {}

    def _choice(self, key: Hashable, options: Sequence[T]) -> T:
        return self._dice.for_this_case(key, lambda: self._dice.choice(options))

    def scaled(self, shape: Shape, value: Any, count: int) -> Any:
        """Returns the value with about `count` items, or None if it cannot be scaled."""
        if not value or not isinstance(shape, Text | List | Calls | Tree):
            return None
        if isinstance(shape, Tree):
            return self._tree(shape, value, count)
        if isinstance(shape, Grid):
            side = math.isqrt(count)
            down, across = self._positions(len(value), side), self._positions(len(value[0]), side)
            return [[value[row][column] for column in across] for row in down]
        if isinstance(shape, Text):
            blocks = self._blocks(len(value), count)
            return "".join(
                value[at.start : at.stop] * (self.copies if is_repeated else 1)
                for at, is_repeated in blocks
            )
        item_shape = shape.item if isinstance(shape, List) else shape
        for item in value:
            for kind, number in _numbers(item_shape, item):
                self._extents.setdefault((kind.low, kind.high), []).append(number)
        items: list[Any] = []
        by_block = self._choice("each block drifts its own way", (True, False))
        for positions, is_repeated in self._blocks(len(value), count):
            only = self._choice(("lone", positions), (0, self.copies - 1))
            copies = range(self.copies) if is_repeated else range(only, only + 1)
            field = (positions if by_block else None,)
            columns = [self._column(item_shape, value[at], copies, field) for at in positions]
            items += chain.from_iterable(zip(*columns))
        return sorted(items) if isinstance(shape, List) and shape.ascending else items

    def _tree(self, shape: Tree, levels: Levels, count: int) -> Levels:
        """Hangs each copy from the same empty place in the one before it."""
        seed = tree_nodes(levels)
        sides = ((at, side) for at in range(len(seed)) for side in ("left", "right"))
        at, side = self._dice.choice(
            [(at, side) for at, side in sides if not getattr(seed[at], side)]
        )
        self.copies = max(1, count // len(seed))
        copies = [tree_nodes(levels) for _ in range(self.copies)]
        for upper, lower in pairwise(copies):
            setattr(upper[at], side, lower[0])
        if shape.distinct:
            first = min(max(shape.value.low, 0), shape.value.high - self.copies * len(seed) + 1)
            for number, node in enumerate(in_order(copies[0][0]), first):
                node.val = number
        else:
            self._extents[shape.value.low, shape.value.high] = values_of(levels)
            for nodes in zip(*copies):
                numbers = self._ints(shape.value, nodes[0].val, range(self.copies), "tree")
                for node, number in zip(nodes, numbers):
                    node.val = number
        return tree_levels(copies[0][0])

    def _blocks(self, length: int, count: int) -> list[Block]:
        blocks = self._dice.for_this_case(("blocks", length), lambda: self._cut(length))
        repeated = sum(len(positions) for positions, is_repeated in blocks if is_repeated)
        self.copies = max(1, (count - length + repeated) // repeated)
        return blocks

    def _cut(self, length: int) -> list[Block]:
        dice = self._dice
        share_cut, share_repeated = dice.choice(
            ((1, 1), (1, 1), (1, 0), (1, 0.5), (0, 1), (0.4, 0.5))
        )
        cuts = [0, *(at for at in range(1, length) if dice.chance(share_cut)), length]
        surely = dice.randrange(len(cuts) - 1)
        return [
            Block(range(*ends), index == surely or dice.chance(share_repeated))
            for index, ends in enumerate(pairwise(cuts))
        ]

    def _positions(self, length: int, count: int) -> list[int]:
        blocks = self._blocks(length, count)
        return [
            position
            for positions, is_repeated in blocks
            for position in [*positions] * (self.copies if is_repeated else 1)
        ]

    def _column(self, shape: Shape, value: Any, copies: range, field: tuple[Any, ...]) -> list[Any]:
        """Returns the value in each copy. Values with the same `field` drift alike."""
        if isinstance(shape, Int):
            return self._ints(shape, value, copies, field)
        if isinstance(shape, Text) and shape.max_length > 1:
            return self._words(shape, value, copies, field)
        if not (parts := _parts(shape, value)):
            return [value] * len(copies)
        name = value[0] if isinstance(shape, Calls) else ""
        together = self._choice("fields drift together", (True, False))
        columns = [
            self._column(kind, part, copies, field if together else (*field, name, index))
            for index, (kind, part) in enumerate(parts)
        ]
        return list(map(list, zip(*columns)))

    def _drift(self, copies: range, field: Hashable) -> Sequence[int]:
        last = self.copies - 1
        match self._choice(("drift", field), DRIFTS):
            case "rises":
                return copies
            case "falls":
                return range(last - copies.start, last - copies.stop, -1)
            case "stays low":
                return [0] * len(copies)
        return [last] * len(copies)

    def _ints(self, shape: Int, value: int, copies: range, field: Hashable) -> list[int]:
        bounds = shape.low, shape.high
        smallest, largest = min(self._extents[bounds]), max(self._extents[bounds])
        width = largest - smallest
        zoom, stride = self._choice(
            bounds,
            (*[(1, 0)] * 3, *[(self.copies, 1)] * 3, (1, 1), (1, 1), (1, width), (1, width + 1)),
        )
        if not stride:
            return [value] * len(copies)
        zero = max(shape.low, min(shape.high, 0))
        top = (largest - zero) * zoom + (self.copies - 1) * stride
        bottom = (smallest - zero) * zoom
        # What would leave the range is squeezed into it.
        squeeze = min(
            1,
            (shape.high - zero) / top if top > 0 else 1,
            (shape.low - zero) / bottom if bottom < 0 else 1,
        )
        start = (value - zero) * zoom
        return [
            zero + int((start + step * stride) * squeeze) for step in self._drift(copies, field)
        ]

    def _words(self, shape: Text, word: str, copies: range, field: Hashable) -> list[str]:
        letters = "".join(filter(str.isalnum, shape.alphabet.letters[:26]))
        ways: tuple[Callable[[str, str], str] | None, ...] = (
            None,
            lambda stem, tag: stem + tag,
            lambda stem, tag: tag + stem,
        )
        if len(letters) < 2 or not (join := self._choice(("words", shape), ways)):
            return [word] * len(copies)
        width = min(shape.max_length, math.ceil(math.log(self.copies + 1, len(letters))))
        if self._choice("long words", (False, False, False, True)):
            word += word[-1:] * (LONG_WORD - len(word))
        stem = word[: shape.max_length - width]
        steps = self._drift(copies, field)
        return [join(stem, numbered_word(step, letters, width)) for step in steps]


def _parts(shape: Shape, value: Any) -> list[tuple[Shape, Any]]:
    """Returns what one item is made of. For `Calls`, the item is one call."""
    if isinstance(shape, Calls):
        return list(zip((Shape(), *shape.methods[value[0]].values()), value))
    if isinstance(shape, Record):
        return list(zip(shape.fields.values(), value))
    return [(shape.item, part) for part in value] if isinstance(shape, List) else []


def _numbers(shape: Shape, value: Any) -> Iterator[tuple[Int, int]]:
    if isinstance(shape, Int):
        yield shape, value
    for kind, part in _parts(shape, value):
        yield from _numbers(kind, part)
