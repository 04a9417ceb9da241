from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Tree, tree_of

BOUND = 10**4
ROOT = Tree(Int(-BOUND, BOUND), 1, 10**5, optional=False)


def rising_branch(dice: Dice, size: int) -> Args:
    return (tree_of(dice, sorted(dice.ints(size, -BOUND, BOUND)), "right"),)


KATA = Kata(
    number=1448,
    title="Count Good Nodes in Binary Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        Call a node good if none of the nodes above it, on the path from the root, has a greater
        value than its own. An equal value does no harm, and the root is always good.

        Return the number of good nodes in the tree at root.
    """,
    entry=Method("goodNodes", root=ROOT, returns=Int()),
    examples=[
        Case([5, 2, 8, 4, 6], gives=3, why="5, 8 and 6. The 4 beats its parent, but not the 5."),
        Case([-2, -2, -7], gives=2, why="Both nodes that hold -2."),
    ],
    cases=[
        Case([-BOUND], gives=1, why="one node, with the least value"),
        Case([0, -1, -1, -1], gives=1, why="the greatest so far is zero"),
        Case([4] * 7, gives=7, why="all values are equal"),
        Case([1, 9, 2], gives=3, why="a large value on another branch"),
        Case([1, 2, 9], gives=3, why="the same, mirrored"),
        Case([5, None, 1, None, BOUND, BOUND], gives=3, why="good nodes below one that is not"),
    ],
    worst=[
        Worst("one long branch of rising values", rising_branch, 4000),
        *large_trees(ROOT, "random", size=4 * 10**4),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "queue_of_pairs", "carry_the_greatest"],
    techniques={
        "queue_of_pairs": ["breadth-first search"],
        "carry_the_greatest": ["depth-first search"],
    },
    ordinary="carry_the_greatest",
    related={"validate_binary_search_tree": "passes two limits down, where this passes one"},
    follow_ups=[
        FollowUp(
            "What if a node is good when nothing below it is greater?",
            """Then the facts flow upwards. Each call returns the greatest value in its subtree,
            and a node is good if it is at least what both children return. It is still
            O(n).""",
        ),
        FollowUp(
            "What if only the k nearest ancestors count?",
            """One number no longer sums up the path, since the greatest value can drop out of
            range. Keep the path in a list and look at its last k values, for O(n·k) time.""",
        ),
    ],
    hints=Hints(
        signals="""
            Whether a node is good depends only on what lies above it, and a node has no link
            upwards. Think about what its parent could tell it.
        """,
        brute_force="""
            Carry the list of all the values on the path, and look through it at each node. On
            one long branch that is O(n²).
        """,
        insight="""
            No ancestor is greater than a node exactly when the greatest ancestor is not. One
            number can stand for the whole path.
        """,
        invariant="""
            Each call is given the greatest value on its own path from the root, and nothing
            from any other branch.
        """,
        outline="""
            count(node, greatest):
                a missing node gives 0
                this node counts if its value is at least greatest
                raise greatest to this value, if that is more
                add the counts of both children
        """,
        trap="""
            Values can be negative, so 0 is not a safe start. And a node that is not good may
            still have good nodes below it.
        """,
    ),
)
