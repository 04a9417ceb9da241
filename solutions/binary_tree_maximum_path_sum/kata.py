from harness.generators.trees import any_tree
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Tree, tree_of

VALUE = Int(-1000, 1000)
MOST = 3 * 10**4


def nearly_all_gain(dice: Dice, size: int) -> Args:
    """The best path is the whole branch, and its sum is near the largest possible."""
    return (tree_of(dice, dice.ints(size, 999, 1000), "left"),)


KATA = Kata(
    number=124,
    title="Binary Tree Maximum Path Sum",
    difficulty="hard",
    pattern="trees",
    statement="""
        A path in a binary tree starts at any node and moves along the links between parents
        and children, up or down, without visiting a node twice. It may stop anywhere, even
        where it started, so it has at least one node and may miss the root.

        Return the largest total that the values on one path can have.
    """,
    entry=Method("maxPathSum", root=Tree(VALUE, 1, MOST), returns=Int()),
    examples=[
        Case([2, 6, 3, 4, 5], gives=16, why="5, 6, 2, 3. To add the 4, you would visit 6 twice."),
        Case([-9, 8, 1, 4, 5], gives=17, why="4, 8, 5 stays clear of the root."),
        Case([-4, -7, -2], gives=-2, why="A path cannot be empty, so the best is -2 alone."),
    ],
    cases=[
        Case([0], gives=0, why="one node, which holds zero"),
        Case([-1000], gives=-1000, why="the least possible answer"),
        Case([-1000, -1000, -1000], gives=-1000, why="the least value everywhere"),
        Case([-1, 0, -1], gives=0, why="the best is zero, and the rest are negative"),
        Case([0, -1, -1], gives=0, why="zero above negative values"),
        Case([5, -1, -2], gives=5, why="neither child helps"),
        Case([-1, 4, 6], gives=9, why="a loss that is worth crossing"),
        Case([1, 2, 3, -8, None, None, -8], gives=6, why="both ends stop short of a leaf"),
        Case([3, -2, None, 7, -5], gives=8, why="a gain behind a negative child"),
        Case([1] * 15, gives=7, why="a fork at every level"),
    ],
    worst=[
        Worst("a tree that is one long branch", nearly_all_gain, MOST),
        Worst("a long branch to the right", any_tree(VALUE, "right"), MOST // 2),
        Worst("a large tree of no special shape", any_tree(VALUE, "random"), MOST // 3),
        Worst("a large tree of negative values", any_tree(Int(-1000, -2), "balanced"), 2000),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "table_from_the_leaves", "best_arm"],
    techniques={
        "table_from_the_leaves": ["dynamic programming"],
        "best_arm": ["depth-first search", "dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the path itself?",
            """Note for each node which child its best arm goes on to, if any. Save the top node
            whenever best improves. At the end, follow the notes down from each child of that
            top whose arm is positive.""",
        ),
        FollowUp(
            "What if the path must run from one leaf to another?",
            """An arm must now reach a leaf, so keep negative arms. A node with one child must
            extend that child's arm. Record a candidate only at a node with two children.""",
        ),
        FollowUp(
            "What if a node can have any number of children?",
            """A path still has at most two arms. Record the node plus its two best positive
            arms, and return the node plus the best one. The time stays O(n).""",
        ),
    ],
    related={
        "maximum_subarray": "this problem, on a tree that is one long branch",
        "maximum_depth_of_binary_tree": "the longest arm, when every node counts as 1",
    },
    ordinary="best_arm",
    hints=Hints(
        signals="""
            The path may miss the root, may go up and then down, and may meet negative
            values. With 30,000 nodes there is time for about one visit to each, not for a
            fresh start from each.
        """,
        brute_force="""
            For each node, search both of its subtrees for the best way down, and join the two.
            That is O(n²): some 450 million visits on a branch of 30,000 nodes.
        """,
        insight="""
            Every path has one highest node, with at most two arms that run straight down
            from it. A node's best arm follows at once from the best arms of its children.
            So a depth-first search that finishes the children first finds them all.
        """,
        invariant="""
            A call returns the best sum that starts at its node and only goes down. By then,
            every path within that subtree has been weighed against the best so far.
        """,
        outline="""
            arm(node):
                a missing node gives 0
                get each child's arm, and count a negative one as 0
                node + both arms is a candidate for the answer
                return node + the better arm
        """,
        trap="""
            What you record and what you return are different sums: a parent cannot extend a
            path that already uses both children. And the answer may be negative.
        """,
    ),
)
