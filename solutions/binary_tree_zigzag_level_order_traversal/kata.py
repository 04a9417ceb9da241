from harness.generators.trees import large_trees
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Tree

ROOT = Tree(Int(-100, 100), 0, 2000)

KATA = Kata(
    number=103,
    title="Binary Tree Zigzag Level Order Traversal",
    difficulty="medium",
    pattern="trees",
    statement="""
        A level of a binary tree is made of all the nodes that are equally far from the root.

        Return one list of values for each level, starting with the root's and going down.
        Read the root's level from left to right, the next from right to left, and so on by
        turns. An empty tree has no levels.
    """,
    entry=Method("zigzagLevelOrder", root=ROOT, returns=List(List(Int()))),
    examples=[
        Case(
            [5, 8, 2, 7, 6, None, 4],
            gives=[[5], [2, 8], [7, 6, 4]],
            why="Only the middle level is read from the right.",
        ),
        Case([7, None, 3, 9, 1], gives=[[7], [3], [9, 1]], why="A level of one takes its turn."),
    ],
    cases=[
        Case([], gives=[], why="an empty tree"),
        Case([0], gives=[[0]], why="one node, which holds zero"),
        Case([0, 100, -100], gives=[[0], [-100, 100]], why="both ends of the range"),
        Case([2, 0, 0, 3], gives=[[2], [0, 0], [3]], why="a level of zeros"),
        Case(
            [1, 2, 3, 4, None, None, 5, 6, 7, 8, 9],
            gives=[[1], [3, 2], [4, 5], [9, 8, 7, 6]],
            why="a wide gap in the middle",
        ),
        Case([*range(31)], why="five full levels"),
    ],
    worst=large_trees(ROOT, "zigzag", "balanced", "random"),
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "filed_by_depth", "level_by_level"],
    ordinary="level_by_level",
    techniques={
        "filed_by_depth": ["trees", "depth-first search"],
        "level_by_level": ["trees", "breadth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it without reversing any row?",
            """You know a level's size before you read it, so make a row of that size and fill
            it from the back. Or build the row in a deque, adding on the left. The time is O(n)
            either way.""",
        ),
        FollowUp(
            "What if the nodes must be visited in zigzag order?",
            """Use two stacks. Pop this level from one and push its children on the other: left
            then right when you are going rightwards, and right then left on the way back.""",
        ),
    ],
    related={
        "binary_tree_level_order_traversal": "the same rows, all in one direction",
        "binary_tree_right_side_view": "keeps one end of each row",
        "binary_tree_vertical_order_traversal": "the same walk, grouped by column",
    },
    hints=Hints(
        signals="""
            The answer has one row for each distance from the root. Does the direction change
            which nodes are in a row, or only how it is written down?
        """,
        brute_force="""
            Gather each row by a fresh walk from the root, and turn every second one round. A
            tree that is one long chain is then walked once for each of its nodes: O(n²).
        """,
        insight="""
            The children of one level, taken in order, are the next level: this is breadth-first
            search. Always walk from left to right, and turn round only the rows of values.
        """,
        invariant="""
            At the start of each round you hold one whole level, from left to right. The number
            of rows so far tells you which way to write it.
        """,
        outline="""
            the first level is the root, if there is one
            while the level has nodes:
                list its values
                reverse that list if the answer has an odd number of rows
                add it to the answer
                replace the level by its children, left before right
        """,
        trap="""
            Taking the right child before the left turns round each pair of siblings, but not
            the whole row: cousins stay in the order of their parents.
        """,
    ),
)
