from harness.generators.trees import large_trees
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Tree, Unordered

ROOT = Tree(Int(-100, 100), 1, 100)

KATA = Kata(
    number=366,
    title="Find Leaves of Binary Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        A leaf is a node with no children. In one round, all the leaves of a binary tree fall
        off at the same moment, which may turn other nodes into leaves for the next round.
        The rounds go on until the root has fallen.

        Return one list for each round, from the first to the last, with the values that fall
        in it. Within a round, they may be in any order.
    """,
    entry=Method("findLeaves", root=ROOT, returns=List(Unordered(Int()))),
    examples=[
        Case(
            [5, 8, 2, None, 6, None, None, 7, 3],
            gives=[[7, 3, 2], [6], [8], [5]],
            why="2 falls at once, though it is next to the root.",
        ),
        Case([4, 9, 9], gives=[[9, 9], [4]], why="Equal values are both listed."),
    ],
    cases=[
        Case([0], gives=[[0]], why="one node, which holds zero"),
        Case([0, 100, -100], gives=[[100, -100], [0]], why="both ends of the range"),
        Case([1, None, 2, 3], gives=[[3], [2], [1]], why="a single branch"),
        Case([-1, -1, -1, -1], gives=[[-1, -1], [-1], [-1]], why="all values are equal"),
        Case([1, 2, 3, None, None, 4], gives=[[2, 4], [3], [1]], why="a taller right side"),
        Case([*range(15)], why="four full levels"),
    ],
    worst=large_trees(ROOT, "zigzag", "balanced"),
    growth=Growth("the number of nodes", "n", beyond=2000),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "peel_with_counts", "filed_by_height"],
    ordinary="filed_by_height",
    techniques={
        "peel_with_counts": ["topological sort"],
        "filed_by_height": ["trees", "depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "What if a node can have any number of children?",
            """Nothing changes but the maximum, which is now taken over all of them. A node
            falls one round after the last of its children.""",
        ),
        FollowUp(
            "What if these are tasks, and one task can hold up several others?",
            """Count the unfinished tasks that each one waits for. Those with none make a round,
            and finishing them lowers the counts of the others. That is a topological sort by
            layers, and any task left over waits on a cycle.""",
        ),
    ],
    related={
        "maximum_depth_of_binary_tree": "the number of rounds",
        "minimum_height_trees": "peels the leaves off a tree with no root",
        "delete_leaves_with_a_given_value": "removing a leaf can make another",
    },
    hints=Hints(
        signals="""
            The answer asks only when each node falls, so nothing has to be removed. What does
            a node have to wait for?
        """,
        brute_force="""
            Walk the tree, cutting off the leaves that you find, and repeat until it is gone.
            On one long branch, that is n walks and O(n²) time.
        """,
        insight="""
            A node falls one round after the later of its children. So its round is its height
            above its farthest leaf, and one depth-first search finds every height.
        """,
        invariant="""
            When a call returns, every node of its subtree is in the right list, and the result
            is the round in which that subtree's root falls.
        """,
        outline="""
            height(node):
                a missing node gives −1
                take 1 + the greater height of the two children
                if there is no list for that height yet, add one
                put the value in that list, and return the height
        """,
        trap="""
            Distance from the root is not the same thing: leaves at different depths all fall
            in the first round.
        """,
    ),
)
