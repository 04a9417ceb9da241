from harness.generators.trees import any_tree
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, RoundTrip, Worst
from harness.shapes import Dice, Int, Levels, Text, Tree, tree_of

VALUE = Int(-1000, 1000)
# Deep enough to show up a format that takes O(n²) to read back.
DEEP = 2000


def comes_back(tree: Levels, why: str) -> Case:
    return Case(tree, gives=tree, why=why)


def every_value(dice: Dice, size: int) -> Args:
    """No value is free to stand for a gap, or to be written as the separator."""
    values = dice.shuffled(list(range(VALUE.low, VALUE.high + 1))) * 5
    return (tree_of(dice, values[:size]),)


KATA = Kata(
    number=297,
    title="Serialize and Deserialize Binary Tree",
    difficulty="hard",
    pattern="trees",
    statement="""
        Write a class Codec with two methods. serialize turns a binary tree into a string.
        deserialize takes such a string and builds a tree of the same shape, with the same
        values in the same places. The tree may be empty, and its values may repeat.

        The format is yours to choose, but the string must carry everything: deserialize runs
        in a fresh copy of your program, which has never seen the tree.
    """,
    entry=RoundTrip(
        ["Codec"],
        Method("serialize", root=Tree(VALUE, 0, 10**4), returns=Text()),
        "deserialize",
        "data",
    ),
    examples=[
        comes_back([8, -3, 25, None, 6], "The 6 must come back as a right child."),
        comes_back([4, 4, 4, 4], "Equal values are still separate nodes."),
    ],
    cases=[
        comes_back([], "an empty tree"),
        comes_back([0], "one node, which holds zero"),
        comes_back([-1], "one node, which holds -1"),
        comes_back([0, 0, 0, None, 0], "zero is not a gap"),
        comes_back([-1, None, -1, -1], "-1 is not a gap"),
        comes_back([1000, -1000, 1000], "the longest values"),
        comes_back([1, 11, 111], "values that run together"),
        comes_back([7, 7], "a lone left child that equals its parent"),
        comes_back([7, None, 7], "a lone right child that equals its parent"),
        comes_back([1, None, 2, 3, 4, None, None, 5, 6], "children that come after a gap"),
    ],
    worst=[
        Worst("a tree that is one long branch", any_tree(VALUE, "left"), DEEP),
        Worst("a long branch to the right", any_tree(VALUE, "right"), DEEP),
        Worst("a large tree that holds every value", every_value, 10**4),
        Worst("a large bushy tree of one value", any_tree(Int(-1000, -1000), "balanced"), 10**4),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "level_by_level", "preorder_with_gaps"],
    techniques={
        "level_by_level": ["breadth-first search"],
        "preorder_with_gaps": ["depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Can the text be shorter for a binary search tree?",
            """Yes: preorder alone will do, with no markers. To read it, pass down the range
            that a subtree's values must lie in, and take the next value only if it fits. That
            is still O(n).""",
        ),
        FollowUp(
            "What if a node can have any number of children?",
            """Write each value followed by its number of children, in preorder. The reader then
            makes that many calls, and no markers are needed.""",
        ),
        FollowUp(
            "Would inorder with markers work as well?",
            """No. Markers and values simply alternate, so every tree with the same inorder
            values gives the same text. Postorder does work, if you read it from the end and
            build the right side first.""",
        ),
    ],
    related={
        "construct_binary_tree_from_preorder_and_inorder_traversal": "two lists and no markers",
        "encode_and_decode_strings": "another format that must read back in only one way",
        "subtree_of_another_tree": "becomes a string search once trees are text",
    },
    ordinary="preorder_with_gaps",
    hints=Hints(
        signals="""
            The string must carry the shape as well as the values, and values may repeat.
            The tree may be thousands of levels deep, so the text should grow only with the
            number of nodes.
        """,
        brute_force="""
            Give every possible position a slot, as a heap does, and fill the unused ones with
            a marker. A single branch of 40 nodes then needs a million million slots.
        """,
        insight="""
            A list of values loses the shape only because it does not say where a branch
            ends. Write a marker for each missing child: there are just n + 1 of them. A
            depth-first search in preorder can write that list, and another can read it
            back.
        """,
        invariant="""
            A call that reads a subtree uses up exactly the words that were written for it, so
            the next word always starts the next subtree.
        """,
        outline="""
            write(node):
                a marker if it is missing
                otherwise its value, then its left, then its right
            read():
                take the next word, and if it is the marker, there is no node
                otherwise make a node, read its left, then read its right
        """,
        trap="""
            A value can have a sign and up to four digits, so one character is not one node.
            And your marker must be something that no value can look like.
        """,
    ),
)
