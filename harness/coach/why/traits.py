"""What an input may be like, and how an answer may be wrong, each in words."""

import contextlib
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations
from typing import Any

from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.entries.entry import Entry
from harness.shapes.calls import Calls
from harness.shapes.grids import Grid
from harness.shapes.lists import Interval
from harness.shapes.shape import Shape
from harness.shapes.trees import Tree, values_of
from harness.worker.codecs.trees import tree_nodes

Test = Callable[[Any], bool]


def _repeats(items: Sequence[Any]) -> bool:
    return len(set(map(repr, items))) < len(items)


def _touch(pairs: list[list[int]]) -> bool:
    return any(one[1] == other[0] for one, other in permutations(pairs, 2))


def _nest(pairs: list[list[int]]) -> bool:
    return any(one[0] <= other[0] and other[1] < one[1] for one, other in permutations(pairs, 2))


_OF_A_NUMBER: dict[str, Test] = {
    "is 0": lambda n: n == 0,
    "is 1": lambda n: n == 1,
    "is negative": lambda n: n < 0,
    "is odd": lambda n: n % 2 == 1,
    "is even": lambda n: n % 2 == 0,
    "has more than one digit": lambda n: abs(n) > 9,
    "is a power of two": lambda n: n > 0 and math.log2(n).is_integer(),
}
_OF_A_SEQUENCE: dict[str, Test] = {
    "is empty": lambda items: not items,
    "has just one item": lambda items: len(items) == 1,
    "has just two items": lambda items: len(items) == 2,
    "has at most two items": lambda items: len(items) <= 2,
    "has an odd length": lambda items: len(items) % 2 == 1,
    "has an even length": lambda items: len(items) % 2 == 0,
    "holds a repeated value": _repeats,
    "holds no repeated value": lambda items: not _repeats(items),
    "holds one value three times": lambda items: max(Counter(map(repr, items)).values()) > 2,
    "has two equal neighbours": lambda items: any(a == b for a, b in pairwise(items)),
    "is all one value": lambda items: len(set(map(repr, items))) == 1,
    "is in order": lambda items: list(items) == sorted(items),
    "is out of order": lambda items: list(items) != sorted(items),
}
_OF_NUMBERS: dict[str, Test] = {
    "holds a zero": lambda items: 0 in items,
    "starts with a zero": lambda items: items[0] == 0,
    "holds a negative value": lambda items: min(items) < 0,
    "holds two or more negative values": lambda items: sum(item < 0 for item in items) > 1,
    "holds only negative values": lambda items: max(items) < 0,
    "holds no positive value": lambda items: max(items) <= 0,
    "holds a value of several digits": lambda items: max(map(abs, items)) > 9,
    "starts with its largest value": lambda items: items[0] == max(items),
    "ends with its largest value": lambda items: items[-1] == max(items),
    "ends with its smallest value": lambda items: items[-1] == min(items),
}
_OF_TEXT: dict[str, Test] = {
    "holds a capital letter": lambda text: text != text.lower(),
    "holds a digit": lambda text: any(map(str.isdigit, text)),
    "holds a 0": lambda text: "0" in text,
    "starts with a 0": lambda text: text[0] == "0",
    "holds a space": lambda text: " " in text,
    "holds something other than letters and digits": lambda text: not text.isalnum(),
}
_OF_ROWS: dict[str, Test] = {
    "holds an empty item": lambda rows: not all(rows),
    "has items of different lengths": lambda rows: len(set(map(len, rows))) > 1,
    "has an item that starts another": lambda rows: any(
        b[: len(a)] == a for a, b in permutations(rows, 2)
    ),
}
_OF_A_GRID: dict[str, Test] = {
    "is not square": lambda rows: len(rows) != len(rows[0]),
    "has just one row": lambda rows: len(rows) == 1,
    "has just one column": lambda rows: len(rows[0]) == 1,
    "has just one row or one column": lambda rows: 1 in (len(rows), len(rows[0])),
    "is taller than it is wide": lambda rows: len(rows) > len(rows[0]),
    "is wider than it is tall": lambda rows: len(rows) < len(rows[0]),
}
_OF_INTERVALS: dict[str, Test] = {
    "has one that starts where another ends": _touch,
    "has one inside another": _nest,
}
_OF_A_TREE: dict[str, Test] = {
    "is empty": lambda levels: not levels,
    "has just one node": lambda levels: len(levels) == 1,
    "has a node with just one child": lambda levels: any(
        (not node.left) != (not node.right) for node in tree_nodes(levels)
    ),
    "has a node with two children": lambda levels: any(
        node.left and node.right for node in tree_nodes(levels)
    ),
    "is over two levels deep": lambda levels: len(levels) > 3,
    "holds a repeated value": lambda levels: _repeats(values_of(levels)),
    "holds a zero": lambda levels: 0 in levels,
    "holds a negative value": lambda levels: min(values_of(levels)) < 0,
}
_OF_AN_ANSWER: dict[str, Test] = {
    "is True": lambda answer: answer is True,
    "is False": lambda answer: answer is False,
    "is 0": lambda answer: type(answer) is int and answer == 0,
    "is -1": lambda answer: answer == -1,
    "is negative": lambda answer: type(answer) is int and answer < 0,
    "is empty": lambda answer: answer in ([], ""),
}


def _tests_for(shape: Shape | None, value: Any) -> dict[str, Test]:
    if isinstance(shape, Tree):
        return _OF_A_TREE
    if isinstance(shape, Grid):
        return _OF_A_GRID
    if isinstance(value, str):
        return _OF_A_SEQUENCE | _OF_TEXT
    if not isinstance(value, list):
        return _OF_A_NUMBER
    if shape and isinstance(shape.part(), Interval):
        return _OF_A_SEQUENCE | _OF_INTERVALS
    return _OF_A_SEQUENCE | (_OF_NUMBERS if value and type(value[0]) is int else _OF_ROWS)


def _holding(subject: str, tests: dict[str, Test], value: Any) -> Iterator[str]:
    for words, test in tests.items():
        # A test that does not apply to a value, such as an empty one, does not hold of it.
        with contextlib.suppress(TypeError, ValueError, IndexError):
            if test(value):
                yield f"{subject} {words}"


def _relations(values: dict[str, Any]) -> Iterator[str]:
    for (name, value), (other_name, other) in permutations(values.items(), 2):
        if isinstance(value, list | str) and isinstance(other, list | str):
            if len(value) < len(other):
                yield f"{name} is shorter than {other_name}"
            if len(value) != len(other) and name < other_name:
                yield f"{name} and {other_name} differ in length"
        elif type(value) is int and isinstance(other, list | str):
            if value >= len(other):
                relation = "over" if value > len(other) else "equal to"
                yield f"{name} is {relation} the length of {other_name}"
            if other and type(other[0]) is int:
                yield f"{name} is {'in' if value in other else 'not in'} {other_name}"
                if value in (other[0], other[-1]):
                    yield f"{name} is the first or last item of {other_name}"
        elif type(value) is type(other) is int and value < other:
            yield f"{name} is less than {other_name}"


def traits_of(problem: Problem, case: Case, expected: Any) -> list[str]:
    """Returns the clauses that are true of this case."""
    values = dict(zip(problem.entry.params, case.args))
    traits = list(_holding("the right answer", _OF_AN_ANSWER, expected))
    for name, value in values.items():
        shape = problem.entry.params[name]
        if isinstance(shape, Calls):
            traits += [f"{method} is called" for method in sorted({call[0] for call in value})]
            firsts = [repr(call[:2]) for call in value if len(call) > 1]
            repeated = {call[0] for call in value if firsts.count(repr(call[:2])) > 1}
            traits += [
                f"{method} is called twice with the same first argument"
                for method in sorted(repeated)
            ]
        else:
            traits += _holding(name, _tests_for(shape, value), value)
    return traits + list(_relations(values))


def ways_wrong(entry: Entry, expected: Any, got: Any) -> Iterator[str]:
    """Yields what is true of a wrong answer, the most telling first."""
    if type(expected) is bool:
        yield f"is {bool(got)} where it should be {expected}"
    elif isinstance(expected, int | float) and isinstance(got, int | float):
        direction = "high" if got > expected else "low"
        if abs(got - expected) == 1:
            yield f"is too {direction} by exactly 1"
        if got == -expected:
            yield "has the wrong sign"
        yield f"is too {direction}"
    elif isinstance(expected, list | str) and type(got) is type(expected):
        if got == expected[::-1]:
            yield "is the right one, reversed"
        canonical = entry.result.part().canonical if not entry.result.type_mismatch(got) else repr
        wanted, given = (
            Counter(repr(canonical(item)) for item in items) for items in (expected, got)
        )
        if wanted == given:
            yield "has the right items in the wrong order"
        elif wanted.keys() == given.keys() and wanted < given:
            yield "is right but for repeats"
        if given < wanted:
            yield "lacks some items, and has no wrong one"
        if wanted < given:
            yield "has all the right items, and more"
        if len(got) != len(expected):
            yield f"is too {'long' if len(got) > len(expected) else 'short'}"
