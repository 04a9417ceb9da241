"""When two answers are the same, and what is said when they are not."""

import pytest

from harness.shapes import (
    Board,
    Bool,
    Float,
    Graph,
    Grid,
    Int,
    Interval,
    LinkedList,
    List,
    NodeOfTree,
    OneOf,
    QuadTree,
    RandomList,
    Record,
    Text,
    Tree,
    Unordered,
)

INTS = Unordered(Int())


@pytest.mark.parametrize(
    ("shape", "expected", "same", "other"),
    [
        (Int(), 3, 3, 4),
        (Text(), "ab", "ab", "ba"),
        (OneOf("L", "R"), "L", "L", "R"),
        (Bool(), False, None, 1),
        (Bool(), False, 0, True),
        (Bool(), True, 1, None),
        (Float(), 1.5, 1.500009, 1.50002),
        (Float(), 2.0, 2, 3),
        (Float(), 1e12, 1e12 + 1, 1e12 + 1e4),
        (Float(), 1.0, 1, 10**400),
        (List(Int()), [1, 2], [1, 2], [2, 1]),
        (List(Bool()), [False, True], [None, 1], [None]),
        (List(Float()), [0.5, 1 / 3], [0.5, 0.33333], [0.5, 0.333]),
        (List(Float()), [0.5], [0.500001], [0.5, 0.5]),
        (Grid(Float(), 1, 2), [[1 / 3]], [[0.33333]], [[0.3]]),
        (Interval(0, 9), [1, 2], [1, 2], [1, 3]),
        (Record(at=Int(), name=Text()), [1, "a"], [1, "a"], [1, "b"]),
        (INTS, [1, 1, 2], [2, 1, 1], [1, 2, 2]),
        (Unordered(List(Int())), [[1, 2], [3]], [[3], [1, 2]], [[2, 1], [3]]),
        (List(INTS), [[1, 2], [3]], [[2, 1], [3]], [[3], [1, 2]]),
        (Unordered(INTS), [[1, 2], [3]], [[3], [2, 1]], [[1], [2, 3]]),
        (Unordered(Board()), [["ab"], ["c"]], [["c"], ["ab"]], [["ba"], ["c"]]),
        (LinkedList(), [1, 2], [1, 2], [1]),
        (RandomList(), [[1, None]], [[1, None]], [[1, 0]]),
        (Tree(), [1, None, 2], [1, None, 2], [1, 2]),
        (NodeOfTree(), 1, 1, 2),
        (Graph(), [[2], [1]], [[2], [1]], [[2], []]),
        (QuadTree(), [[1, 0]], [[1, 0]], [[1, 1]]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_answers_that_are_the_same_and_that_are_not(shape, expected, same, other):
    assert shape.type_mismatch(same) is None
    assert shape.type_mismatch(other) is None
    assert shape.equal(expected, same) is True
    assert shape.equal(expected, other) is False
    assert shape.canonical(expected) != shape.canonical(other)


@pytest.mark.parametrize(
    ("shape", "value", "type_mismatch"),
    [
        (Int(), True, "the bool true"),
        (Int(), 1.0, "the float 1.0"),
        (Int(0, 9), 10, None),
        (Bool(), 2, "the int 2"),
        (Bool(), "", 'the str ""'),
        (Bool(), 1.0, "the float 1.0"),
        (Float(), True, "the bool true"),
        (Text(), None, "None"),
        (List(List(Int())), [[1], 2], "a list with the int 2"),
        (Tree(), [1, None, "2"], 'a tree with the str "2"'),
        (RandomList(), [["1", None]], 'a list with the str "1"'),
    ],
)
def test_the_part_of_the_wrong_type_is_named(shape, value, type_mismatch):
    assert shape.type_mismatch(value) == type_mismatch


@pytest.mark.parametrize(
    ("shape", "expected", "got", "message"),
    [
        (Int(), 1, 2, ""),
        (List(Int()), [1, 2], [2, 1], ""),
        (List(Int()), [0] * 99, [0] * 70 + [4] * 29, "At [70], expected 0 but got 4."),
        (List(Int()), [0] * 99, [0] * 98, "They start alike, but we expected 99 items but got 98."),
        (Text(), "a" * 40, "a" * 39 + "b", 'At [39], expected "a" but got "b".'),
        (Grid(Int(), 1, 9), [[0] * 9] * 2, [[0] * 9, [0]], "At [1], expected 9 items but got 1."),
        (List(Float()), [1 / 3, 0.5] * 2, [0.33333, 0.6] * 2, "At [1], expected 0.5 but got 0.6."),
        (INTS, [1, 2, 3], [3], "Missing: 1, and 1 more."),
        (INTS, [1, 2], [1, 1], "Missing: 2.\nExtra: 1 (a repeat)."),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_difference_is_pointed_at_unless_it_is_plain(shape, expected, got, message):
    assert shape.difference(expected, got).message == message


def test_an_order_that_does_not_matter_has_one_canonical_form():
    shape = Unordered(INTS)
    assert shape.canonical([[2, 1], []]) == shape.canonical([[], [1, 2]])


def test_only_a_stand_in_for_a_bool_is_loose():
    assert [*map(Bool().is_loose, (True, False, None, 0, 1))] == [False, False, True, True, True]
    assert List(Bool()).is_loose([True, None]) is True
    assert List(Int()).is_loose([0, 1]) is False
