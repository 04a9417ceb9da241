from harness.generators.trees import any_tree, lookalike
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, Lean, Tree

BOUND = 10**4
VALUE = Int(-BOUND, BOUND)
TREE = Tree(VALUE, 0, 100)


def alike_or_nearly(dice: Dice, size: int) -> Args:
    tree = TREE.random(dice, size + 1)
    other = lookalike(dice, tree, VALUE) if tree and dice.chance(0.7) else tree
    return (tree, other) if dice.chance(0.5) else (other, tree)


def twins(dice: Dice, size: int, lean: Lean) -> Args:
    return any_tree(VALUE, lean)(dice, size) * 2


def last_value_differs(dice: Dice, size: int, lean: Lean) -> Args:
    (tree,) = any_tree(VALUE, lean)(dice, size)
    return [*tree[:-1], BOUND], [*tree[:-1], BOUND - 1]


KATA = Kata(
    number=100,
    title="Same Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        p and q are the roots of two binary trees, either of which may be empty.

        Return whether one is an exact copy of the other: wherever one has a node, the other
        has a node too, with an equal value. Left and right are not interchangeable.
    """,
    entry=Method("isSameTree", p=TREE, q=TREE, returns=Bool()),
    examples=[
        Case([6, 4, 9, 7], [6, 4, 9, 7], gives=True, why="All four nodes match."),
        Case([6, 4, 9, 7], [6, 4, 9, None, 7], gives=False, why="The 7 hangs on different sides."),
        Case([6, 4, 9], [6, 4, 8], gives=False, why="One has 9 where the other has 8."),
    ],
    cases=[
        Case([], [], gives=True, why="both are empty"),
        Case([], [0], gives=False, why="only p is empty"),
        Case([0], [], gives=False, why="only q is empty"),
        Case([0], [0], gives=True, why="zero is a value"),
        Case([0, 1], [0, 2], gives=False, why="a difference below a zero"),
        Case([-1], [-2], gives=False, why="two values with one hash"),
        Case([BOUND, -BOUND], [BOUND, -BOUND], gives=True, why="both ends of the range"),
        Case([1, 23], [12, 3], gives=False, why="the same digits from the top"),
        Case([23, 1], [3, 12], gives=False, why="the same digits from the bottom"),
        Case([4, 5, 6], [4, 6, 5], gives=False, why="mirror images"),
        Case([4, 5, 6], [4, 5, None, 6], gives=False, why="the same values in the same order"),
        Case([3, 3, 3, 3], [3, 3, 3, None, None, 3], gives=False, why="a leaf under its uncle"),
        Case([1, 2, 3, None, 4, 5], [1, 2, 3, None, 5, 4], gives=False, why="two cousins swapped"),
        Case([3, 3, 3, None, 3], [3, 3, 3, None, None, 3], gives=False, why="a leaf moved across"),
        Case([1, 2, 3, None, 4, 6], [1, 2, 3, None, 5, 5], gives=False, why="cousins of one sum"),
        *(
            Case([7, value], [7, None, value], gives=False, why=f"{value} is not a missing node")
            for value in (0, -1, 7, BOUND, -BOUND)
        ),
    ],
    generate=alike_or_nearly,
    worst=[
        Worst("two long winding branches", lambda d, n: twins(d, n, "zigzag"), 100),
        Worst("two large trees of no special shape", lambda d, n: twins(d, n, "random"), 100),
        Worst("two long branches to the left", lambda d, n: last_value_differs(d, n, "left"), 100),
        Worst("two branches to the right", lambda d, n: last_value_differs(d, n, "right"), 100),
        Worst("two large bushy trees", lambda d, n: last_value_differs(d, n, "balanced"), 100),
    ],
    growth=Growth("the number of nodes in each tree", "n", beyond=5000),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["written_out", "queue_of_pairs", "side_by_side"],
    techniques={
        "written_out": ["trees"],
        "queue_of_pairs": ["breadth-first search"],
        "side_by_side": ["depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it without recursion?",
            """Keep a queue or a stack of pairs, starting with the two roots. Check each pair as
            a call would, then add its left children as one pair and its right children as
            another.""",
        ),
        FollowUp(
            "What if any node's two children may be swapped?",
            """Once the values agree, accept either pairing: left with left and right with
            right, or left with right and right with left. With distinct values, a wrong pairing
            fails at once, so it stays O(n).""",
        ),
        FollowUp(
            "What if you must compare many trees with each other?",
            """Write each out once as a string, with separators and a marker for each missing
            child, and group the strings in a dict. The time is linear in the total number of
            nodes.""",
        ),
    ],
    related={
        "subtree_of_another_tree": "makes this comparison at every node of a larger tree",
        "serialize_and_deserialize_binary_tree": "writes down enough to tell any two trees apart",
    },
    ordinary="side_by_side",
    hints=Hints(
        signals="""
            There are two trees, and their shapes must agree as well as their values. A
            single difference anywhere settles the answer. Could two trees hold the same
            values, in the same order, and still differ?
        """,
        brute_force="""
            Write each tree out as a list, gaps included, and compare the lists. It is O(n),
            but it reads both trees to the end even when the roots differ.
        """,
        insight="""
            Two trees match when three things do: the values at their roots, their left
            subtrees, and their right subtrees. So run one depth-first search on both, with
            a node of each in every call.
        """,
        invariant="""
            The two nodes in hand were reached by the same turns, each from its own root.
        """,
        outline="""
            if both are missing, they match
            if only one is missing, they do not
            if their values differ, they do not
            otherwise the left pair and the right pair must both match
        """,
        trap="""
            Equal values in the same order do not prove equal shapes: a lone child reads the
            same whichever side it hangs on.
        """,
    ),
)
