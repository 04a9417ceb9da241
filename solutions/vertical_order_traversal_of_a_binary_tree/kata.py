from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, List, Tree, tree_of

VALUE = Int(0, 1000)
ROOT = Tree(VALUE, 1, 1000)


def with_shared_places(dice: Dice, size: int) -> Args:
    """It takes five nodes for two to share a place, and bushy trees have the most that do."""
    if dice.chance(0.3):
        return (ROOT.random(dice, size),)
    values = [VALUE.random(dice, size) for _ in range(dice.randint(size + 2, 2 * size + 2))]
    return (tree_of(dice, values, "balanced" if dice.chance(0.3) else "random"),)


KATA = Kata(
    number=987,
    title="Vertical Order Traversal of a Binary Tree",
    difficulty="hard",
    pattern="trees",
    statement="""
        Lay a binary tree out in rows and columns. A left child is one row below its parent
        and one column to the left. A right child is one row below and one column to the right.

        Return one list of values for each column that has a node, from the leftmost column to
        the rightmost. List each column from the top down. Where nodes share both a row and a
        column, the smaller value comes first.
    """,
    entry=Method("verticalTraversal", root=ROOT, returns=List(List(Int()))),
    examples=[
        Case(
            [5, 8, 2, 1, 7, 3],
            gives=[[1], [8], [5, 3, 7], [2]],
            why="7 and 3 share a place, so 3 goes first. 5 is above them both.",
        ),
        Case(
            [4, 6, 9, None, 1, None, None, None, 2],
            gives=[[6], [4, 1], [9, 2]],
            why="2 is in the left subtree, but it ends up below 9.",
        ),
    ],
    cases=[
        Case([0], gives=[[0]], why="one node, which holds zero"),
        Case([3, 3, 3, None, 3, 3], gives=[[3], [3, 3, 3], [3]], why="all values are equal"),
        Case(
            [1000, 1, 2, None, 1000, 0],
            gives=[[1], [1000, 0, 1000], [2]],
            why="both ends of the range in one place",
        ),
        Case([1, 2, 3, None, 10, 9], gives=[[2], [1, 9, 10], [3]], why="one digit against two"),
        Case(
            [1, None, 2, 3, None, 4, None, 5],
            gives=[[5], [4], [1, 3], [2]],
            why="the leftmost column is reached through the right subtree",
        ),
        Case([*range(31, 0, -1)], why="five full levels"),
    ],
    generate=with_shared_places,
    worst=large_trees(ROOT, "random", "left", "right"),
    growth=Growth("the number of nodes", "n"),
    target="O(n log n) time and O(n) space, for n nodes",
    approaches=["brute_force", "row_by_row", "sort_by_place"],
    ordinary="sort_by_place",
    techniques={
        "row_by_row": ["trees", "breadth-first search", "hashing", "sorting"],
        "sort_by_place": ["trees", "depth-first search", "sorting"],
    },
    follow_ups=[
        FollowUp(
            "What if nodes in one place keep their left-to-right order?",
            """Then nothing needs sorting. A breadth-first search meets the nodes of each column
            in just that order, so the time falls to O(n).""",
        ),
        FollowUp(
            "How many nodes can share one place?",
            """One for each route with the same numbers of left and right turns. In a full tree,
            the middle of row 2k holds C(2k, k) nodes: 2, 6, 20, 70 and so on.""",
        ),
    ],
    related={
        "binary_tree_vertical_order_traversal": "nodes in one place go from left to right",
        "binary_tree_level_order_traversal": "groups by row alone",
    },
    hints=Hints(
        signals="""
            Given any two nodes, which comes first in the answer? Count the facts about each
            that you would need. Do the links between them matter after that?
        """,
        brute_force="""
            Walk the whole tree once for each column, and pick out the nodes that are in it.
            With 1,000 columns of one node each, that is O(n²).
        """,
        insight="""
            Three numbers fix a node's place in the answer: its column, its row and its value.
            Collect them in one depth-first search, and leave the rest to sorting.
        """,
        invariant="""
            Each call is told its node's column and row. Once the triples are sorted, each
            column is one unbroken run, already in the right order.
        """,
        outline="""
            walk from the root, at column 0 and row 0:
                note (column, row, value)
                go left with column − 1 and right with column + 1, both with row + 1
            sort the notes
            start a new list of values wherever the column changes
        """,
        trap="""
            Values decide only between nodes in the very same place. A large value in a higher
            row still comes first, and two equal values in one place both count.
        """,
    ),
)
