from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, List, Tree, tree_of

ROOT = Tree(Int(-100, 100), 0, 100)


def with_crowded_columns(dice: Dice, size: int) -> Args:
    """It takes several nodes for the two sides to cross, and distinct values to show it."""
    if dice.chance(0.4):
        return (ROOT.random(dice, size),)
    return (tree_of(dice, dice.distinct(2 * size, -2 * size, 2 * size)),)


KATA = Kata(
    number=314,
    title="Binary Tree Vertical Order Traversal",
    difficulty="medium",
    pattern="trees",
    statement="""
        Lay a binary tree out in rows and columns. A left child is one row below its parent
        and one column to the left. A right child is one row below and one column to the right.

        Return one list of values for each column that has a node, from the leftmost column to
        the rightmost. List each column from the top down. Nodes that share both a row and a
        column keep the left-to-right order that they have in the tree.
    """,
    entry=Method("verticalOrder", root=ROOT, returns=List(List(Int()))),
    examples=[
        Case(
            [5, 8, 2, 1, 7, 3],
            gives=[[1], [8], [5, 7, 3], [2]],
            why="7 and 3 share a place below 5, and 7 comes from the left subtree.",
        ),
        Case(
            [4, 6, 9, None, 1, None, None, None, 2],
            gives=[[6], [4, 1], [9, 2]],
            why="2 is in the left subtree, but it ends up below 9.",
        ),
    ],
    cases=[
        Case([], gives=[], why="an empty tree"),
        Case([0], gives=[[0]], why="one node, which holds zero"),
        Case([0, 100, -100], gives=[[100], [0], [-100]], why="both ends of the range"),
        Case([3, 3, 3, None, 3, 3], gives=[[3], [3, 3, 3], [3]], why="all values are equal"),
        Case(
            [1, None, 2, 3, None, 4, None, 5],
            gives=[[5], [4], [1, 3], [2]],
            why="the leftmost column is reached through the right subtree",
        ),
        Case([*range(31, 0, -1)], why="five full levels"),
    ],
    generate=with_crowded_columns,
    worst=large_trees(ROOT, "left", "right", "zigzag"),
    growth=Growth("the number of nodes", "n", beyond=2000),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["collect_and_sort", "row_by_row"],
    ordinary="row_by_row",
    techniques={
        "collect_and_sort": ["trees", "depth-first search", "sorting"],
        "row_by_row": ["trees", "breadth-first search", "hashing"],
    },
    follow_ups=[
        FollowUp(
            "Why is there no need to sort the columns?",
            """A child is one column from its parent, so the columns in use have no gaps. Find
            the leftmost, and count up from it.""",
        ),
        FollowUp(
            "What would you see if you looked at the tree from above?",
            """The first node of each column. Make the same walk, and keep a value only if its
            column is new. For the view from below, keep the last one.""",
        ),
    ],
    related={
        "vertical_order_traversal_of_a_binary_tree": "nodes in one place go by value instead",
        "binary_tree_level_order_traversal": "the same walk, grouped by row",
    },
    hints=Hints(
        signals="""
            A node's column follows from its parent's, and one column can draw on both subtrees.
            The harder part is the order within a column. What decides it?
        """,
        brute_force="""
            Walk the tree in any way that takes left before right, and note each node's column
            and row. A stable sort by those two gives the answer in O(n log n) time.
        """,
        insight="""
            Top down, and left to right within a row, is just the order in which breadth-first
            search meets the nodes. Add each value to its column as you meet it.
        """,
        invariant="""
            Each queued node carries its column. When it leaves the queue, every node that
            belongs before it in that column has been added.
        """,
        outline="""
            queue the root, if there is one, with column 0
            while the queue has nodes:
                take the front one, and add its value to its column's list
                queue its left child with column − 1, then its right with column + 1
            answer with the lists, from the least column to the greatest
        """,
        trap="""
            Plain recursion finishes the left subtree first, so a deep node from there can get
            into a column ahead of a higher one from the right.
        """,
    ),
)
