from collections import Counter
from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.generators import long_lists as lists
from harness.problem.case import WorstCase
from harness.shapes import Dice, Int, LinkedList, List

SHAPE = List(Int(-500, 500), 1, 100)
LAYOUTS = {name: layout for name, layout in vars(lists).items() if isinstance(layout, lists.Layout)}


def built(layout):
    (worst,) = lists.long_lists(SHAPE, layout)
    return WorstCase(worst).args[0]


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("shape", [SHAPE, LinkedList(Int(1, 100), 1, 100, ascending=True)])
@given(seed=st.integers(), length=st.integers(1, 100))
def test_a_layout_is_legal_at_any_length(layout, shape, seed, length):
    (worst,) = lists.long_lists(shape, layout)
    (values,) = worst.build(Dice(seed), length)
    assert len(values) == length
    assert shape.violation(values, "nums") is None
    assert worst.size == 100


@pytest.mark.parametrize(
    ("name", "slopes"),
    [
        ("RISING", "/"),
        ("FALLING", "\\"),
        ("PEAK", "/\\"),
        ("VALLEY", "\\/"),
        ("ALL_EQUAL", "-"),
        ("NEARLY_EQUAL", "-/"),
    ],
)
def test_a_layout_has_its_outline(name, slopes):
    steps = ("-" if a == b else "/" if a < b else "\\" for a, b in pairwise(built(LAYOUTS[name])))
    assert "".join(slope for slope, _ in groupby(steps)) == slopes


def test_how_often_values_repeat():
    assert len(set(built(lists.DISTINCT))) == 100
    assert len(set(built(lists.FEW_VALUES))) <= 3
    assert sorted(Counter(built(lists.NEARLY_EQUAL)).values()) == [1, 99]


def test_further_arguments_and_a_size_of_its_own():
    (worst,) = lists.long_lists(SHAPE, lists.RISING, then=lambda dice, nums: (nums[-1],), size=7)
    nums, last = WorstCase(worst).args
    assert len(nums) == 7
    assert last == max(nums)
