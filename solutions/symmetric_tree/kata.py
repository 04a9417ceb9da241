from harness.generators.trees import lookalike
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, Lean, Levels, Tree, root_of, tree_of
from harness.worker.codecs.trees import tree_levels, tree_nodes
from harness.worker.nodes import TreeNode

MAX_NODES = 1000
VALUE = Int(-100, 100)


def mirrored(levels: Levels) -> Levels:
    nodes = tree_nodes(levels)
    for node in nodes:
        node.left, node.right = node.right, node.left
    return tree_levels(nodes[0]) if nodes else []


def joined(value: int, left: Levels, right: Levels) -> Levels:
    return tree_levels(TreeNode(value, root_of(left), root_of(right)))


def often_nearly_symmetric(dice: Dice, size: int) -> Args:
    values = [VALUE.random(dice, size) for _ in range(dice.randint(1 + size // 2, size))]
    if dice.chance(0.15):
        values = values[:1] * len(values)
    half = tree_of(dice, values)
    match dice.weighted({"mirror": 7, "edit": 8, "copy": 2, "reshape": 3}):
        case "mirror":
            other = mirrored(half)
        case "edit":
            other = lookalike(dice, mirrored(half), VALUE)
        case "copy":
            other = half
        case _:
            # Read from left to right, the values of the whole tree are still a palindrome.
            other = tree_of(dice, values[::-1])
    return (joined(VALUE.random(dice, size), *dice.shuffled([half, other])),)


def large(dice: Dice, size: int, lean: Lean, *, is_spoilt: bool = False) -> Args:
    half = tree_of(dice, dice.ints((size - 1) // 2, VALUE.low, VALUE.high), lean)
    levels = joined(0, half, mirrored(half))
    if is_spoilt:
        levels[-1] = 0 if levels[-1] else 1
    return (levels,)


KATA = Kata(
    number=101,
    title="Symmetric Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        Picture a line drawn straight down through the root of a binary tree, and fold the
        tree along it.

        Return whether the two sides match: every node must land on a node with the same
        value.
    """,
    entry=Method("isSymmetric", root=Tree(VALUE, 1, MAX_NODES), returns=Bool()),
    examples=[
        Case([5, 8, 8, None, 6, 6], gives=True, why="Both 6s hang on the inner side."),
        Case([5, 8, 8, 6, None, 6], gives=False, why="One 6 is on the outside, and one inside."),
        Case([5, 8, 9], gives=False, why="The shapes match, but 8 lands on 9."),
    ],
    cases=[
        Case([0], gives=True, why="one node"),
        Case([0, 0], gives=False, why="a zero faces a gap"),
        Case([1, None, -1], gives=False, why="-1 faces a gap"),
        Case([1, 2, 2, -100], gives=False, why="the least value faces a gap"),
        Case([1, 2, 2, None, 100], gives=False, why="the greatest value faces a gap"),
        Case([0, -100, -100], gives=True, why="equal negative values"),
        Case([0, -100, 100], gives=False, why="values that differ only in sign"),
        Case([1, 12, 12], gives=True, why="values of two digits"),
        Case([1, 12, 21], gives=False, why="values whose digits are reversed"),
        Case([3, 3, 3, 3, None, 3], gives=False, why="equal values in an uneven shape"),
        Case([1, 2, 2, 3, 4, 5, 3], gives=False, why="only the inner pair differs"),
        Case([1, 2, 2, 3, 4, 4, 5], gives=False, why="only the outer pair differs"),
    ],
    generate=often_nearly_symmetric,
    worst=[
        Worst("a tree of two long branches", lambda d, n: large(d, n, "winding"), MAX_NODES),
        Worst("a large, bushy tree", lambda d, n: large(d, n, "balanced"), MAX_NODES),
        Worst(
            "a large tree that is nearly symmetric",
            lambda d, n: large(d, n, "winding", is_spoilt=True),
            MAX_NODES,
        ),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["level_by_level", "mirrored_pairs"],
    ordinary="mirrored_pairs",
    techniques={
        "level_by_level": ["trees", "breadth-first search"],
        "mirrored_pairs": ["trees", "depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Can you compare the pairs without recursion?",
            """Keep the pairs that are still to be compared on a stack. Pop one, test it, and
            push its outer pair and its inner pair. Their order does not matter, so a queue
            does as well.""",
        ),
        FollowUp(
            "Is it enough that the inorder values form a palindrome?",
            """No, since that order does not fix the shape. A tree of five equal values reads
            as a palindrome however its nodes are arranged.""",
        ),
    ],
    related={
        "same_tree": "the same walk, with left against left",
        "invert_binary_tree": "builds the mirror image that this one looks for",
    },
    hints=Hints(
        signals="""
            Neither side has to be symmetric by itself. Pick a node low down on the left. Which
            node does it land on, and how do the routes to the two compare?
        """,
        brute_force="""
            Write out each level with a mark for every missing child, and test that it reads
            the same both ways. That holds a whole level at a time.
        """,
        insight="""
            Ask whether two subtrees mirror each other. They do if their roots are equal, and
            the left of each mirrors the right of the other. That is a depth-first search of
            two nodes at a time.
        """,
        invariant="""
            Each call gets two places that meet in the fold: wherever the route to one turned
            left, the route to the other turned right.
        """,
        outline="""
            mirrors(a, b):
                if either is missing, answer whether both are
                if their values differ, answer no
                answer whether the outer children mirror, and the inner ones too
            start with the root's two children
        """,
        trap="""
            Matching values are not enough: a node that faces a gap spoils the symmetry. And
            left against left tests for a copy, not for a mirror image.
        """,
    ),
)
