import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.shapes import (
    BadVersion,
    Dice,
    Graph,
    Grid,
    Int,
    LinkedList,
    List,
    Mountain,
    NodeOfTree,
    PickedNumber,
    QuadTree,
    RandomList,
    TailLink,
    Text,
    Tree,
    level_widths,
    tree_of,
    values_of,
)
from harness.worker.codecs import codec_for
from harness.worker.codecs.codec import CaseContext, Unreadable
from harness.worker.codecs.trees import tree_levels, tree_nodes
from harness.worker.nodes import ListNode, TreeNode

SEEDS, SIZES = st.integers(), st.integers(1, 20)
LEANS = st.sampled_from(["random", "balanced", "left", "right", "zigzag"])
SHAPES = {
    "plain": Text(),
    "list": Grid(Int(), 1, 5),
    "linked list": LinkedList(),
    "tree": Tree(),
    "list of linked lists": List(LinkedList()),
    "lists of trees": List(List(Tree())),
}


def codec_of(shape):
    """By way of JSON, as a descriptor reaches the worker."""
    return codec_for(json.loads(json.dumps(shape.descriptor())))


def round_trip(shape, value):
    codec, context = codec_of(shape), CaseContext()
    return codec.read(codec.build(value, context), context)


def copy_read_back(shape, value):
    codec, context = codec_of(shape), CaseContext()
    codec.build(value, context)
    return codec.read(codec.build(value, CaseContext()), context)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@given(seed=SEEDS, size=SIZES)
def test_what_is_built_reads_back(shape, seed, size):
    value = shape.random(Dice(seed), size)
    assert round_trip(shape, value) == value


@given(st.lists(st.integers(), min_size=1), LEANS, SEEDS)
def test_a_tree_of_any_lean_reads_back(values, lean, seed):
    levels = tree_of(Dice(seed), values, lean)
    assert round_trip(Tree(), levels) == levels


@given(SEEDS, SIZES)
def test_a_copied_graph_reads_back(seed, size):
    adjacency = Graph(100).random(Dice(seed), size)
    assert copy_read_back(Graph(), adjacency) == [sorted(others) for others in adjacency]


@given(SEEDS, SIZES)
def test_a_copied_random_list_reads_back(seed, size):
    pairs = RandomList().random(Dice(seed), size)
    assert copy_read_back(RandomList(), pairs) == pairs


@given(st.recursive(st.integers(0, 1), lambda quad: st.tuples(quad, quad, quad, quad)))
def test_a_quad_tree_reads_back(quad):
    queue, levels = [quad], []
    for node in queue:
        if isinstance(node, tuple):
            levels.append([0, 1])
            queue += node
        elif node is None:
            levels.append(None)
        else:
            levels.append([1, node])
            queue += [None] * 4
    while levels[-1] is None:
        levels.pop()
    assert round_trip(QuadTree(), levels) == levels


@given(SEEDS, SIZES)
def test_a_node_of_a_tree_reads_back(seed, size):
    levels, context = Tree(min_nodes=1, distinct=True).random(Dice(seed), size), CaseContext()
    codec_of(Tree()).build(levels, context)
    codec = codec_of(NodeOfTree())
    nodes = [codec.build(value, context) for value in values_of(levels)]
    assert nodes == context.nodes
    assert [codec.read(node, context) for node in nodes] == values_of(levels)


def test_the_levels_of_a_tree_are_counted_across_its_gaps():
    assert [*level_widths([0, None, 2, 3, 4, None, None, 5])] == [1, 1, 2, 1]
    assert [*level_widths([])] == []


@given(SIZES, st.data())
def test_a_tail_links_to_its_position(length, data):
    position, context = data.draw(st.integers(-1, length - 1)), CaseContext()
    codec_of(LinkedList()).build(list(range(length)), context)
    codec_of(TailLink(20)).build(position, context)
    target = context.nodes[-1].next
    assert (target.val if target else -1) == position


@given(SIZES)
def test_a_hidden_number_can_be_found_by_asking(secret):
    versions, picks = codec_of(BadVersion()), codec_of(PickedNumber())
    for codec in (versions, picks):
        codec.build(secret, CaseContext())
    around = (secret - 1, secret, secret + 1)
    assert [*map(versions.classes["isBadVersion"], around)] == [False, True, True]
    assert [*map(picks.classes["guess"], around)] == [1, 0, -1]


@given(st.lists(st.integers(), min_size=1))
def test_a_mountain_reads_back_within_its_budget_and_no_further(values):
    context = CaseContext()
    mountain = codec_of(Mountain(Int(), 1, 99, max_gets=len(values))).build(values, context)
    (audit,) = context.audits
    assert [mountain.get(index) for index in range(mountain.length())] == values
    audit()
    mountain.get(0)
    with pytest.raises(Unreadable, match=f"may call it {len(values)}"):
        audit()


def test_each_problem_gets_its_own_node():
    assert hasattr(codec_of(RandomList()).classes["Node"](1), "random")
    assert hasattr(codec_of(List(QuadTree())).classes["Node"](1, True), "topLeft")


def test_levels_are_read_as_leetcode_writes_them():
    root = tree_nodes([1, None, 2, 3])[0]
    assert root.left is None
    assert root.right.val == 2
    assert root.right.left.val == 3


def test_a_very_deep_tree_needs_no_recursion():
    levels = tree_of(Dice(), range(50_000), "left")
    assert tree_levels(tree_nodes(levels)[0]) == levels


def test_a_tree_with_a_cycle_is_unreadable():
    root = TreeNode(1)
    root.left = root
    with pytest.raises(Unreadable, match="reached twice"):
        tree_levels(root)


def test_nodes_print_whole_so_that_their_text_can_be_compared():
    leaf = "TreeNode{val: 2, left: None, right: None}"
    assert str(tree_nodes([1, None, 2])[0]) == f"TreeNode{{val: 1, left: None, right: {leaf}}}"
    head = ListNode(1)
    assert str(head) == "ListNode{val: 1, next: None}"
    head.next = head
    assert "cycle" in str(head)


def test_a_subtree_may_stand_in_two_places():
    shared = TreeNode(2, TreeNode(3))
    assert tree_levels(TreeNode(1, shared, shared)) == [1, 2, 2, 3, None, 3]
