from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.shapes import (
    LATIN_1,
    LETTERS,
    Acquaintances,
    Char,
    Dice,
    EdgeList,
    Float,
    Graph,
    Grid,
    HiddenMatrix,
    Int,
    Interval,
    LinkedList,
    List,
    MultilevelList,
    NestedList,
    NextLevels,
    OneOf,
    RandomList,
    Record,
    Text,
    Tree,
)
from harness.shapes.calls import Calls
from harness.shapes.shape import shorter

SHAPES = {
    "int": Int(1, 9),
    "wide int": Int(),
    "text": Text(1, 20, LATIN_1),
    "distinct": List(Int(-3, 3), 2, 5, distinct=True),
    "sorted": List(Int(), 0, 30, ascending=True),
    "words": List(Text(1, 5), 1, 9, distinct=True),
    "intervals": List(Interval(0, 10, strict=True), 0, 9),
    "grid": Grid(Char(LETTERS), 1, 6),
    "square": Grid(Int(0, 5), 1, 6, square=True),
    "linked lists": List(LinkedList(Int(), 0, 5, ascending=True), 0, 4),
    "tree": Tree(Int(-9, 9), 0, 30),
    "search tree": Tree(Int(0, 50), 2, 30, search=True),
    "graph": Graph(20),
    "calls": Calls({"add": {"x": Int(0, 4)}, "mean": {}}, 20),
    "float": Float(-100, 100),
    "one of": OneOf("L", "R", "U"),
    "records": List(Record(at=Int(0, 9), name=Text(1, 3)), 0, 5),
    "edges": EdgeList(8, 12),
    "random list": RandomList(Int(-9, 9), 20),
    "nested": NestedList(Int(-9, 9), 1, 5, max_depth=4, max_items=200),
    "nested, never empty": NestedList(Int(-9, 9), 1, 5, allows_empty=False),
    "multilevel": MultilevelList(Int(1, 9), 20),
    "acquaintances": Acquaintances(2, 6),
    "hidden matrix": HiddenMatrix(1, 6, max_gets=9),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@given(seed=st.integers(), size=st.integers(1, 20))
def test_what_is_generated_or_shrunk_is_legal(shape, seed, size):
    value = shape.random(Dice(seed), size)
    assert shape.violation(value, "x") is None
    for simpler in islice(shape.simpler(value), 60):
        assert simpler != value
        assert shape.violation(simpler, "x") is None


NEAR_MISSES = st.recursive(
    st.integers(-1, 11) | st.sampled_from([True, None, 1.0, "", "L", "a", "abcd", "é"]),
    lambda inner: st.lists(inner, min_size=1, max_size=3),
    max_leaves=3,
)


@pytest.mark.parametrize(
    "shape",
    [
        *(Int(1, 9), Text(1, 3), OneOf("L", "R"), OneOf(0, 1), Interval(0, 9, strict=True)),
        *(Interval(0, 9), Record(at=Int(0, 9), name=Text(1, 3))),
    ],
)
@given(
    seed=st.integers(), other=NEAR_MISSES | st.lists(st.integers(-1, 10), min_size=2, max_size=2)
)
def test_a_quick_look_allows_just_the_legal_items(shape, seed, other):
    values = [shape.random(Dice(seed), 3), other]
    assert shape.allows_all(values) == (shape.violation(other, "x") is None)


def test_a_search_tree_of_one_null_is_empty():
    assert Tree(search=True).violation([None], "root") is None


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_shrinking_comes_to_an_end(shape):
    value, seen = shape.random(Dice(5), 8), []
    while value is not None:
        assert value not in seen
        seen.append(value)
        value = next(shape.simpler(value), None)


def test_no_cut_is_shorter_than_one_that_comes_after_it():
    cuts = list(shorter("abcdefghij", 1))
    assert cuts[:5] == ["j", "a", "efghij", "abcdij", "abcdef"]
    assert cuts == sorted(cuts, key=len)


def test_random_values_reach_zero_and_both_bounds():
    dice, generated = Dice(), set()
    for _ in range(300):
        dice.next_case()
        generated.update(List(Int(), 1, 9).random(dice, 4))
    assert {-(2**31), -1, 0, 1, 2**31 - 1} <= generated


@pytest.mark.parametrize(
    ("shape", "value", "fact"),
    [
        ("int", True, "is true, not a whole number"),
        ("text", "€", 'contains "\\u20ac"'),
        ("distinct", [1, 1], "has 1 twice"),
        ("sorted", [2, 1], "is out of order"),
        ("intervals", [[3, 3]], "is [3,3]"),
        ("grid", [["a", "b"], ["c"]], "has length 1"),
        ("square", [[1, 2]], "has length 2"),
        ("tree", [1, None, None, 2], "has no parent"),
        ("search tree", [5, 1, 9, None, None, 4], "has 5 to the left of 4"),
        ("graph", [[2], []], "links node 1 to 2"),
        ("graph", [[], []], "has separate parts"),
        ("calls", [["add"]], "has 0 arguments"),
        ("float", 100.5, "is 100.5"),
        ("one of", "D", 'is "D"'),
        ("records", [[1]], "is [1]"),
        ("edges", [[0, 8]], "is [0,8]"),
        ("random list", [[1, 1]], "is [1,1]"),
        ("nested", [[[[[1]]]]], "is nested too deeply"),
        ("nested", [1, [2, [None]]], "is null, not a whole number"),
        ("nested", [[[[1] * 5] * 5] * 5] * 2, "holds 312 integers and lists"),
        ("nested, never empty", [1, [[]]], "has length 0"),
        ("multilevel", [None, 1], "starts with null"),
        ("multilevel", [1, 2, None, None, None, 3], "has too many nulls before 3"),
        ("acquaintances", [[1, 0], [1, 0]], "is 0"),
        ("hidden matrix", [[1, 0]], "is out of order"),
    ],
)
def test_an_illegal_value_is_explained(shape, value, fact):
    assert SHAPES[shape].violation(value, "x").fact == fact


def test_a_tree_is_drawn():
    assert Tree().draw([2, 1, 3]) == ["┌─2─┐", "1   3"]


def test_a_child_is_drawn_under_its_node():
    assert MultilevelList().draw([10, 2, None, None, 3]) == ["10 ⇄ 2", "     ↓", "     3"]


def test_next_is_drawn_level_by_level():
    assert NextLevels().draw([1, "#", 2, 3, "#"]) == ["1 → None", "2 → 3 → None"]
