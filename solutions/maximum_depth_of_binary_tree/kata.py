from harness.generators.trees import any_tree
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Tree

VALUE = Int(-100, 100)


def deepest_at_the_far_right(dice: Dice, size: int) -> Args:
    """Full levels, and one more node below the last of them all."""
    full = 2 ** (size.bit_length() - 1) - 1
    return ([*dice.ints(full, VALUE.low, VALUE.high), *[None] * full, 0],)


KATA = Kata(
    number=104,
    title="Maximum Depth of Binary Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        Start at the root of a binary tree, and step from parent to child for as long as you
        can. Return the most nodes that one such walk can visit, counting the root.

        For an empty tree, return 0.
    """,
    entry=Method("maxDepth", root=Tree(VALUE, 0, 10**4), returns=Int()),
    examples=[
        Case([4, 8, 6, None, 2, None, None, 5], gives=4, why="The walk 4, 8, 2, 5 is the longest."),
        Case([7], gives=1, why="The root counts."),
    ],
    cases=[
        Case([], gives=0, why="an empty tree"),
        Case([0, 0, None, 0], gives=3, why="zero is a value"),
        Case([-1, None, -1, None, -1], gives=3, why="right children only"),
        Case(
            [1, 2, 3, 4, 5, 6, None, None, None, None, None, 7],
            gives=4,
            why="two sides of one size, but not of one depth",
        ),
        Case(
            [1, 2, 3, 4, 5, 6, None, 8, 9, None, None, 7, None, None, None, None, None, 10],
            gives=5,
            why="the side with fewer nodes is the deeper",
        ),
    ],
    # Asking twice for a subtree's depth takes 2^depth steps. The large cases are there for that.
    max_random_size=16,
    worst=[
        Worst("a tree that is one long branch", any_tree(VALUE, "left"), 10**4),
        Worst("a long branch to the right", any_tree(VALUE, "right"), 10**4),
        Worst("a large tree of no special shape", any_tree(VALUE, "random"), 10**4),
        Worst("a large bushy tree", deepest_at_the_far_right, 2**13),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "count_levels", "stack_with_depths", "deeper_side"],
    techniques={
        "count_levels": ["breadth-first search"],
        "stack_with_depths": ["depth-first search"],
        "deeper_side": ["depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "What if the tree is too deep for recursion?",
            """Python stops at about 1,000 nested calls by default. Keep your own stack of
            (node, depth) pairs, or count the levels with a queue. Both still take O(n)
            time.""",
        ),
        FollowUp(
            "How would you find the depth of the nearest leaf?",
            """Go level by level, and stop at the first node with no children. Just changing max
            to min is wrong: it takes the missing side of a node with one child for a leaf.""",
        ),
        FollowUp(
            "How would you tell whether the tree is balanced?",
            """Each call already has the depths of both its subtrees. If they differ by more
            than 1, return -1 for unbalanced, and pass any -1 straight up. It is still one O(n)
            walk.""",
        ),
    ],
    related={
        "binary_tree_maximum_path_sum": "the same walk, with sums, and paths that may bend",
        "binary_tree_level_order_traversal": "lists the levels that this one only counts",
    },
    ordinary="deeper_side",
    hints=Hints(
        signals="""
            You want one number about a whole tree, and the values in its nodes play no
            part. The deepest leaf could be anywhere, so expect to visit every node.
        """,
        brute_force="""
            Write down every walk from the root to a leaf, and take the longest. Copying them
            can cost O(n²), when only their lengths matter.
        """,
        insight="""
            The longest walk is the root, followed by the longest walk in one of its two
            subtrees. A depth-first search asks each subtree that same question, by
            recursion.
        """,
        invariant="""
            A call gives the depth of its own subtree, and needs to know nothing of the nodes
            above it.
        """,
        outline="""
            an empty tree has depth 0
            otherwise get the depth of each subtree
            take the larger, and add one for this node
        """,
        trap="""
            If you ask for a subtree's depth once to compare it and again to return it, the
            work doubles with every level.
        """,
    ),
)
