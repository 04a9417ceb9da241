"""Changes an input a little, by its shapes. The result may be illegal, so it must be validated."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from harness.judge.search.constants import Constants
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.shapes.calls import Calls
from harness.shapes.dice import Dice
from harness.shapes.grids import Grid
from harness.shapes.lists import List, Record
from harness.shapes.multilevel_lists import MultilevelList, Written, written_levels
from harness.shapes.nested_integers import Nested
from harness.shapes.numbers import Float, Int
from harness.shapes.shape import Shape
from harness.shapes.strings import Text
from harness.shapes.trees import Levels, Tree, in_order, values_of
from harness.worker.codecs.multilevel_lists import Level, levels_of
from harness.worker.codecs.trees import tree_levels, tree_nodes
from harness.worker.nodes import TreeNode

T = TypeVar("T")
CHANGES_AT_ONCE = (1, 1, 1, 2, 2, 2, 3, 4)
AMOUNTS = (1, 1, 1, 1, 2, 2, 3, 5)
# A list is made as long as a constant only up to this. Longer ones are for the large search.
MAX_CONSTANT_LENGTH = 300
FRESH_SIZE = 4


class Mutator:
    """No value is changed in place, since inputs share their parts."""

    def __init__(self, problem: Problem, dice: Dice, constants: Constants) -> None:
        self._shapes, self._dice = problem.input_shapes(), dice
        self._constants, self._random = constants, dice.random
        self._lengths = [n for n in constants.numbers if 3 < n <= MAX_CONSTANT_LENGTH]
        # A list has more to change than a number has.
        self._targets = [
            index
            for index, shape in enumerate(self._shapes)
            for _ in range(1 if isinstance(shape, Int | Float) else 3)
        ]
        self._changers: dict[Shape, Callable[[Any, Any], Any]] = {}
        self._args: Args = ()
        self._other: Args = ()
        self._previous: Args = ()

    def mutated(self, args: Args) -> Args:
        """Returns the input with a few changes. It may be crossed with the one before it."""
        self._other, self._previous = self._previous or args, args
        for _ in range(self._pick(CHANGES_AT_ONCE)):
            self._args = args
            args = self._once(args)
        return args

    def _below(self, count: int) -> int:
        return int(self._random() * count)

    def _pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def _once(self, args: Args) -> Args:
        index, changed = self._pick(self._targets), list(args)
        shape, value, roll = self._shapes[index], args[index], self._random()
        if isinstance(shape, Text) and value and roll > 0.93:
            return self._letter_replaced(args, value)
        if not isinstance(shape, Text | List | Calls) or isinstance(shape, Grid):
            changed[index] = self._other[index] if roll < 0.05 else self._changed(shape, value)
        elif roll < 0.06:
            cut, other = self._below(len(value) + 1), self._other[index]
            changed[index] = _in_order(shape, value[:cut] + other[self._below(len(other) + 1) :])
        elif roll < 0.3 and len(twins := self._twins(index)) > 1:
            self._change_together(changed, index, twins)
        else:
            changed[index] = self._changed(shape, value)
        return tuple(changed)

    def _letter_replaced(self, args: Args, text: str) -> Args:
        """Does so in every string alike, which keeps how they are related."""
        old, other = self._pick(text), self._pick(text)
        new = self._pick((old * 2, old * 3, old * 4, other, other + old))
        return tuple(value.replace(old, new) if isinstance(value, str) else value for value in args)

    def _twins(self, index: int) -> list[int]:
        """Returns the arguments that are strings, or lists of such items, as this one is."""
        annotation = self._shapes[index].annotation
        return [at for at, shape in enumerate(self._shapes) if shape.annotation == annotation]

    def _change_together(self, args: list[Any], index: int, twins: list[int]) -> None:
        """Rearranges all that have its length alike, or else puts a piece of another in it."""
        value, source = args[index], args[self._pick(twins)]
        alike = [at for at in twins if len(args[at]) == len(value)]
        if len(alike) > 1 and value and self._random() < 0.8:
            order = self._rearranged(list(range(len(value))))
            for at in alike:
                items = [args[at][position] for position in order]
                args[at] = "".join(items) if isinstance(value, str) else items
        else:
            piece = source if self._random() < 0.5 else source[self._span(len(source))]
            at = self._below(len(value) + 1)
            stop = at + self._pick((0, len(piece)))
            args[index] = _in_order(self._shapes[index], value[:at] + piece + value[stop:])

    def _changed(self, shape: Shape, value: Any) -> Any:
        if shape not in self._changers:
            changers: list[tuple[type, Callable[[Any, Any], Any]]] = [
                (Int, self._int),
                (Float, self._float),
                (Text, self._text),
                (Grid, lambda shape, grid: shape.repaired(self._grid(shape, grid))),
                (List, self._list),
                (Record, self._record),
                (Calls, self._calls),
                (Tree, self._tree),
                (Nested, self._nested),
                (MultilevelList, self._multilevel),
                (Shape, lambda shape, value: shape.random(self._dice, FRESH_SIZE)),
            ]
            self._changers[shape] = next(
                change for kind, change in changers if isinstance(shape, kind)
            )
        return self._changers[shape](shape, value)

    def _int(self, shape: Int, value: int) -> int:
        roll, low, high = self._random(), shape.low, shape.high
        if roll < 0.35:
            value += self._pick(AMOUNTS) * self._pick((1, -1))
        elif roll < 0.55:
            value = self._related_number() + self._pick((0, 0, 0, 1, -1))
        elif roll < 0.67:
            value = max(low, min(high, 0)) + self._below(12) - (6 if low < 0 else 0)
        elif roll < 0.76 and self._constants.numbers:
            constant = self._pick(self._constants.numbers)
            value = self._pick((constant, constant, -constant, value + constant, value * constant))
        elif roll < 0.81:
            value = self._pick((low, high, low, high, low + 1, high - 1))
        elif roll < 0.88:
            value = self._pick((-value, 2 * value, value // 2, value + self._related_number()))
        elif roll < 0.96:
            digits = str(abs(value))
            at = self._below(len(digits) + 1)
            digits = digits[:at] + str(self._below(10)) + digits[at + self._below(2) :]
            value = int(digits) * (-1 if value < 0 else 1)
        else:
            value ^= 1 << self._below(max(high, -low).bit_length())
        return max(low, min(high, value))

    def _related_number(self) -> int:
        """Returns a number of this input, or the length of a part of it."""
        value = self._some_part()
        return len(value) if isinstance(value, list | str) else int(value or 0)

    def _some_part(self) -> Any:
        value = self._pick(self._args)
        while isinstance(value, list) and value and self._random() < 0.85:
            value = self._pick(value)
        return value

    def _float(self, shape: Float, value: float) -> float:
        step = self._pick((1, -1)) * 10.0 ** -self._below(14)
        constant = self._pick(self._constants.numbers or [1])
        choices = (value + step, round(value) + step, -value, 2 * value, value / 2, constant)
        return float(max(shape.low, min(shape.high, self._pick(choices))))

    def _span(self, length: int) -> slice:
        start = self._below(length)
        return slice(start, start + 1 + self._below(length - start))

    def _rearranged(self, items: list[T]) -> list[T]:
        """Swaps, repeats, drops or moves some of the items, of which there is at least one."""
        items, count, roll = list(items), len(items), self._random()
        at, other = self._below(count), self._below(count)
        if roll < 0.2:
            items[at], items[other] = items[other], items[at]
        elif roll < 0.42:
            del items[at]
        elif roll < 0.6:
            items.insert(self._pick((at, other, count)), items[at])
        elif roll < 0.7:
            items[at] = items[other]
        elif roll < 0.78:
            items.insert(other, items.pop(at))
        elif roll < 0.85:
            del items[self._span(count)]
        elif roll < 0.92:
            items[at:at] = items[self._span(count)]
        elif roll < 0.98 or not self._lengths:
            span = self._span(count)
            items[span] = items[span][::-1]
        else:
            length = self._pick(self._lengths)
            items[at : at + 1] = [items[at]] * self._pick((length, length - count + 1))
        return items

    def _sequence(self, items: list[T], change: Callable[[T], T], new: Callable[[], T]) -> list[T]:
        if not items:
            return [new()]
        roll, at = self._random(), self._below(len(items))
        if roll < 0.5:
            return self._rearranged(items)
        items = list(items)
        if roll < 0.82:
            items[at] = change(items[at])
        elif roll < 0.95:
            items.insert(self._below(len(items) + 1), change(items[at]))
        else:
            old, replacement = items[at], change(items[at])
            items = [replacement if item == old else item for item in items]
        return items

    def _amount_moved(self, numbers: list[int]) -> list[int]:
        """Keeps the sum, which is what a weak test looks at."""
        numbers, amount = list(numbers), self._pick(AMOUNTS)
        numbers[self._below(len(numbers))] += amount
        numbers[self._below(len(numbers))] -= amount
        return numbers

    def _digit_moved(self, numbers: list[int]) -> list[int]:
        """Keeps the text of two neighbours, which is what a key without a separator looks at."""
        at = self._below(len(numbers) - 1)
        digits = f"{abs(numbers[at])}{abs(numbers[at + 1])}"
        cut = 1 + self._below(len(digits) - 1)
        return [*numbers[:at], int(digits[:cut]), int(digits[cut:]), *numbers[at + 2 :]]

    def _list(self, shape: List, items: list[Any]) -> list[Any]:
        item, roll = shape.item, self._random()
        if roll < 0.12 and isinstance(item, Int) and items:
            items = self._amount_moved(items)
        elif roll < 0.15 and isinstance(item, Int) and len(items) > 1:
            items = self._digit_moved(items)
        elif roll > 0.98 and shape.has_order:
            items = sorted(items, reverse=roll > 0.99)
        elif shape.min_length == shape.max_length == len(items):
            items, at = list(items), self._below(len(items))
            items[at] = self._changed(item, items[at])
        else:
            items = self._sequence(
                items,
                lambda value: self._changed(item, value),
                lambda: item.random(self._dice, FRESH_SIZE),
            )
        return sorted(items) if shape.ascending else items

    def _text(self, shape: Text, text: str) -> str:
        letters, roll = shape.alphabet.letters, self._random()

        def changed_letter(letter: str) -> str:
            near = letters[(letters.find(letter) + self._pick((1, -1, 2, -2))) % len(letters)]
            twin = letter.swapcase() if letter.swapcase() in letters else near
            return self._pick((near, near, twin, self._pick(letters), self._pick(text)))

        if shape.min_length == shape.max_length == len(text) and (roll < 0.7 or len(text) == 1):
            at = self._below(len(text))
            return text[:at] + changed_letter(text[at]) + text[at + 1 :]
        if roll < 0.15 and text:
            codes = self._amount_moved([letters.find(letter) for letter in text])
            return "".join([letters[code % len(letters)] for code in codes])
        if roll < 0.23 and isinstance(other := self._some_part(), str) and other is not text:
            return other[self._span(len(other))]
        if roll > 0.95 and self._constants.strings:
            at = self._below(len(text) + 1)
            return text[:at] + self._pick(self._constants.strings) + text[at:]
        return "".join(self._sequence(list(text), changed_letter, lambda: self._pick(letters)))

    def _fields(self, shapes: Sequence[Shape], values: list[Any]) -> list[Any]:
        if not values:
            return values
        # An earlier change may have brought a wider row from another argument.
        at = self._below(min(len(values), len(shapes)))
        return [*values[:at], self._changed(shapes[at], values[at]), *values[at + 1 :]]

    def _record(self, shape: Record, values: list[Any]) -> list[Any]:
        return self._fields(list(shape.fields.values()), values)

    def _calls(self, shape: Calls, calls: list[list[Any]]) -> list[list[Any]]:
        def changed_call(call: list[Any]) -> list[Any]:
            if self._random() < 0.6 and len(call) > 1:
                return [call[0], *self._fields(list(shape.methods[call[0]].values()), call[1:])]
            # Another method, with what it can take over from this call.
            name = self._pick(list(shape.methods))
            given = dict(zip(shape.methods[call[0]], call[1:]))
            return [name] + [
                given[param] if param in given else kind.random(self._dice, FRESH_SIZE)
                for param, kind in shape.methods[name].items()
            ]

        return self._sequence(calls, changed_call, lambda: shape.random(self._dice, 1)[0])

    def _grid(self, shape: Grid, grid: list[list[Any]]) -> list[list[Any]]:
        if not grid or not grid[0]:
            return shape.random(self._dice, FRESH_SIZE)
        rows, columns, roll = list(range(len(grid))), list(range(len(grid[0]))), self._random()
        if roll < 0.25:
            if roll < 0.12:
                rows = self._rearranged(rows)
                columns = rows if shape.square else columns
            else:
                columns = self._rearranged(columns)
                rows = columns if shape.square else rows
            return [[grid[row][column] for column in columns] for row in rows]
        if roll < 0.3:
            return [list(column) for column in zip(*grid[:: self._pick((1, -1))])]
        grid = [list(row) for row in grid]
        row, column = self._pick(grid), self._pick(columns)
        other_row, other_column = self._pick(grid), self._pick(columns)
        if roll < 0.45:
            row[column], other_row[other_column] = other_row[other_column], row[column]
        elif roll < 0.6:
            row[column] = other_row[other_column]
        else:
            row[column] = self._changed(shape.cell, row[column])
        return grid

    def _tree(self, shape: Tree, levels: Levels) -> Levels:
        if not levels:
            return [shape.value.random(self._dice, FRESH_SIZE)]
        nodes, roll, side = tree_nodes(levels), self._random(), self._pick(("left", "right"))
        node, other = self._pick(nodes), self._pick(nodes)
        child = getattr(node, side)
        if roll < 0.3:
            node.val = self._int(shape.value, node.val)
        elif roll < 0.4:
            node.val, other.val = other.val, node.val
        elif roll < 0.5:
            node.left, node.right = node.right, node.left
        elif roll < 0.7:
            setattr(node, side, child and self._pick((None, child.left, child.right)))
        elif roll < 0.8:
            setattr(node, side, tree_nodes(tree_levels(other))[0])
        else:
            added = TreeNode(self._int(shape.value, other.val))
            setattr(added, self._pick(("left", "right")), child)
            setattr(node, side, added)
        if shape.search:
            values = sorted(values_of(tree_levels(nodes[0])))
            for visited, value in zip(in_order(nodes[0]), values):
                visited.val = value
        return tree_levels(nodes[0])

    def _nested(self, shape: Nested, value: Any) -> Any:
        roll = self._random()
        if roll < 0.2:
            return [value]
        if roll < 0.3:
            return shape.random(self._dice, 1)
        if not isinstance(value, list):
            return self._int(shape.value, value)
        if roll < 0.4 and value:
            return self._pick(value)
        return self._sequence(
            value, lambda item: self._nested(shape, item), lambda: shape.random(self._dice, 1)
        )

    def _multilevel(self, shape: MultilevelList, written: Written) -> Written:
        def new_value() -> int:
            return shape.value.random(self._dice, FRESH_SIZE)

        def changed_level(level: Level) -> Level:
            if self._random() < 0.4:
                return level._replace(under=self._below(level.under + 3))
            values = self._sequence(level.values, partial(self._int, shape.value), new_value)
            return level._replace(values=values or level.values)

        levels = levels_of(written)
        return written_levels(
            self._sequence(levels, changed_level, lambda: Level(0, [new_value()]))
        )


def _in_order(shape: Shape, items: Any) -> Any:
    return sorted(items) if isinstance(shape, List) and shape.ascending else items
