from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, Tree

VALUE = Int(-100, 100)
ROOT = Tree(VALUE, 1, 10**4)


def often_off_centre(dice: Dice, size: int) -> Args:
    """A stalk above a tree keeps the longest path away from the root."""
    levels = ROOT.random(dice, 2 * size)
    for _ in range(dice.choice((0, 0, 1, 1, 2))):
        below = [levels[0], None] if dice.chance(0.5) else [None, levels[0]]
        levels = [VALUE.random(dice, size), *below, *levels[1:]]
    return (levels[:-1] if levels[-1] is None else levels,)


KATA = Kata(
    number=543,
    title="Diameter of Binary Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        Between any two nodes of a tree there is exactly one path that repeats no node. Its
        length is the number of links along it, and it need not touch the root.

        Return the length of the longest such path in the tree at root. For a tree of one node
        that is 0.
    """,
    entry=Method("diameterOfBinaryTree", root=ROOT, returns=Int()),
    examples=[
        Case([6, 2, 9, None, 4], gives=3, why="4, 2, 6, 9 has three links."),
        Case([8, 5, None, 3, 7, 1, None, None, 2], gives=4, why="1, 3, 5, 7, 2 misses the root."),
    ],
    cases=[
        Case([0], gives=0, why="one node"),
        Case([0, None, 0], gives=1, why="two nodes that hold zero"),
        Case([1, 2, None, 3, None, 4], gives=3, why="one branch"),
        Case([7] * 15, gives=6, why="a full tree of equal values"),
        Case(
            [1, 2, 3, None, None, 4, 5, 6, None, None, 7, 8, None, None, 9],
            gives=6,
            why="the root has two children, and is still missed",
        ),
    ],
    generate=often_off_centre,
    worst=[*large_trees(ROOT, "left", size=1500), *large_trees(ROOT, "random")],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "table_of_heights", "record_while_measuring"],
    techniques={"table_of_heights": ["trees"], "record_while_measuring": ["depth-first search"]},
    ordinary="record_while_measuring",
    related={
        "maximum_depth_of_binary_tree": "the height on its own",
        "binary_tree_maximum_path_sum": "the same two arms, with values that may be negative",
    },
    follow_ups=[
        FollowUp(
            "What if a node may have any number of children?",
            """A path still has two arms. At each node, add the two greatest heights among its
            children. The time stays O(n).""",
        ),
        FollowUp(
            "What if the tree is given as a list of edges, with no root?",
            """Search from any node to find the node farthest from it, which is one end of a
            longest path. Search again from there: the greatest distance is the diameter. Both
            searches take O(n) time.""",
        ),
    ],
    hints=Hints(
        signals="""
            The path may lie anywhere, and may go up and then down. The values play no part:
            only how far the tree reaches below each node.
        """,
        brute_force="""
            For each node, measure how far down you can go on its left and on its right, and add
            the two. Measuring afresh each time is O(n²) on one long branch.
        """,
        insight="""
            Every path has one highest node. The longest path with a given top is as long as the
            heights of its two subtrees together, and one walk can find every height.
        """,
        invariant="""
            A call returns the number of nodes on the longest way down from its node. By then,
            every path inside that subtree has been compared with the best so far.
        """,
        outline="""
            height(node):
                a missing node gives 0
                get the height of each side
                their sum is a candidate for the answer
                give 1 + the larger
        """,
        trap="""
            A parent needs a height from you, not a diameter, as it cannot extend a path that
            already bends. And the answer counts links, not nodes.
        """,
    ),
)
