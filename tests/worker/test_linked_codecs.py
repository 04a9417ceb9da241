"""Nested integers, nodes with more links, lists that share a tail, and hidden grids."""

import re

import pytest

from harness.shapes import (
    Acquaintances,
    Dice,
    DoublyLinkedList,
    HiddenMatrix,
    Int,
    JoinedList,
    MultilevelList,
    Nested,
    NestedList,
    NextLevels,
    NextTree,
    NodeOfLists,
    NodeOfParentTree,
    ParentTree,
    SharedTail,
    Truthy,
    UnwrappedInt,
)
from harness.worker.codecs.codec import CaseContext, Unreadable
from harness.worker.codecs.nested_integers import NestedInteger
from harness.worker.nodes import ListNode
from tests.worker.test_codecs import codec_of, round_trip


def built(shape, value, context=None):
    return codec_of(shape).build(value, context or CaseContext())


def read(shape, result, context=None):
    return codec_of(shape).read(result, context or CaseContext())


@pytest.mark.parametrize("shape", [Nested(), NestedList(), DoublyLinkedList(), NextTree()])
def test_what_is_built_reads_back(shape):
    for seed in range(60):
        value = shape.random(Dice(seed), 1 + seed % 9)
        assert round_trip(shape, value) == value


def test_a_nested_integer_can_be_built_by_its_interface():
    outer, inner = NestedInteger(), NestedInteger(4)
    outer.add(NestedInteger(0))
    outer.add(inner)
    assert read(Nested(), outer) == [0, 4]
    inner.add(NestedInteger())
    assert read(Nested(), outer) == [0, [[]]]
    inner.setInteger(-1)
    assert read(Nested(), outer) == [0, -1]


def test_zero_is_an_integer_and_an_empty_list_is_not():
    zero, empty = built(NestedList(), [0, []])
    assert zero.isInteger()
    assert not empty.isInteger()
    assert empty.getInteger() is None


def test_a_nested_integer_prints_whole():
    assert re.findall(r"-?\d+", str(built(NestedList(), [1, [[-2], 3]]))) == ["1", "-2", "3"]


def test_a_nested_result_must_end_and_be_made_of_nested_integers():
    looped, mixed = NestedInteger(), NestedInteger()
    looped.add(looped)
    mixed.add(5)
    with pytest.raises(Unreadable, match="never ends"):
        read(Nested(), looped)
    with pytest.raises(Unreadable, match="Expected a NestedInteger, but got int"):
        read(Nested(), mixed)
    assert Nested().type_mismatch([1, ["2"]]) == 'the str "2"'


def test_a_wrapped_integer_passes_for_an_int():
    assert read(UnwrappedInt(), NestedInteger(0)) == 0


def test_a_stack_of_nodes_passes_for_whether_it_holds_any():
    assert read(Truthy(), [ListNode(0)]) is True
    assert read(Truthy(), []) is False


def test_next_is_followed_across_a_gap():
    root = built(NextTree(), [1, 2, 3, 4, None, None, 5])
    assert read(NextLevels(), root) == [1, "#", 2, "#", 4, "#"]
    root.left.next, root.left.left.next = root.right, root.right.right
    assert read(NextLevels(), root) == [1, "#", 2, 3, "#", 4, 5, "#"]


def test_next_must_lead_to_the_neighbour_itself_and_end():
    root = built(NextTree(), [7, 7, 7])
    root.left.next = root
    with pytest.raises(Unreadable, match="not the neighbour"):
        read(NextLevels(), root)
    root.left.next = root.left
    with pytest.raises(Unreadable, match="level 1: The list never ends"):
        read(NextLevels(), root)


def test_each_node_knows_its_parent():
    context = CaseContext()
    root = built(ParentTree(), [1, 2, 3, None, 4], context)
    node = built(NodeOfParentTree(), 4, context)
    assert node.parent is root.left
    assert root.right.parent is root
    assert root.parent is None
    with pytest.raises(Unreadable, match="Expected a Node"):
        read(NodeOfParentTree(), 4)


def test_nulls_say_which_node_has_the_child():
    head = built(MultilevelList(), [1, 2, 3, None, None, 4, 5, None, 6])
    assert head.child is None
    assert head.next.child.val == 4
    assert head.next.child.prev is None
    assert head.next.child.child.val == 6
    assert head.next.next.prev is head.next


@pytest.mark.parametrize(
    ("index", "link", "target", "words"),
    [
        (0, "prev", 1, "index 0, which holds 5, has a node that holds 5 as its prev, and not None"),
        (2, "prev", None, "has None as its prev"),
        (2, "prev", 0, "not the node before it"),
        (1, "child", 2, "still has a child"),
        (2, "next", 0, "never ends"),
    ],
)
def test_every_link_of_a_doubly_linked_result_is_checked(index, link, target, words):
    context = CaseContext()
    head = built(DoublyLinkedList(), [5, 5, 5], context)
    setattr(context.nodes[index], link, None if target is None else context.nodes[target])
    with pytest.raises(Unreadable, match=words):
        read(DoublyLinkedList(), head)


def joined(shared, only_a, only_b):
    context = CaseContext()
    built(SharedTail(), shared, context)
    lists = {"listA": only_a, "listB": only_b}.items()
    return context, *(built(JoinedList(name, "", Int(), 9), own, context) for name, own in lists)


def test_a_node_of_joined_lists_is_told_from_an_equal_one():
    context, a, b = joined([1], [1], [1, 1])
    assert a.next is b.next.next
    assert read(NodeOfLists(), a.next, context) == "Intersected at listA[1]"
    assert read(NodeOfLists(), b.next, context) == "Intersected at listB[1]"
    assert read(NodeOfLists(), None, context) == "No intersection"
    with pytest.raises(Unreadable, match="in neither list"):
        read(NodeOfLists(), ListNode(1), context)


def test_joined_lists_may_have_one_head():
    _, a, b = joined([1, 2], [], [])
    assert a is b


@pytest.mark.parametrize("change", ["a.next = None", "b.val = 0", "a.next.next = b"])
def test_joined_lists_must_be_left_as_they_were(change):
    context, a, b = joined([3], [1], [2])
    exec(change, {"a": a, "b": b})
    with pytest.raises(Unreadable, match="left as it was"):
        [audit() for audit in context.audits]


def test_knows_answers_for_the_latest_case():
    codec = codec_of(Acquaintances(2, 9))
    codec.build([[1, 0], [1, 1]], CaseContext())
    assert codec.build([[1, 1], [0, 1]], CaseContext()) == 2
    assert codec.classes["knows"](0, 1) is True
    assert codec.classes["knows"](1, 0) is False


def test_a_binary_matrix_has_a_budget_of_gets():
    context = CaseContext()
    matrix = built(HiddenMatrix(1, 9, max_gets=2), [[0, 1]], context)
    (audit,) = context.audits
    assert matrix.dimensions() == [1, 2]
    assert [matrix.get(0, 0), matrix.get(0, 1)] == [0, 1]
    audit()
    matrix.get(0, 0)
    with pytest.raises(Unreadable, match="called get 3 times"):
        audit()
