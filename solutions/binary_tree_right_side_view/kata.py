from harness.generators.trees import large_trees
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Tree

ROOT = Tree(Int(-100, 100), 0, 100)


KATA = Kata(
    number=199,
    title="Binary Tree Right Side View",
    difficulty="medium",
    pattern="trees",
    statement="""
        A level of a tree is all the nodes at one distance from the root, in order from left to
        right. Seen from the right, the last node of each level hides the rest of that level.

        Return the values of the nodes that can be seen, from the root's level down.
    """,
    entry=Method("rightSideView", root=ROOT, returns=List(Int())),
    examples=[
        Case([6, 2, 9, 1, None, 8], gives=[6, 9, 8], why="9 hides 2, and 8 hides 1."),
        Case([6, 2, 9, 1, 4], gives=[6, 9, 4], why="Nothing hangs below 9, so 4 can be seen."),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([0], gives=[0], why="one node, which holds zero"),
        Case([3, 2, None, 1], gives=[3, 2, 1], why="only left children"),
        Case([5, 7, 0], gives=[5, 0], why="a zero hides a larger value"),
        Case([4, 4, 4, 4], gives=[4, 4, 4], why="equal values"),
        Case([1, 2, 3, None, 4, 5], gives=[1, 3, 5], why="two branches that bend inwards"),
        Case(
            [1, 2, 3, None, 4, 5, None, None, 6, 7],
            gives=[1, 3, 5, 7],
            why="branches that would cross on paper",
        ),
    ],
    worst=large_trees(ROOT, "random", "balanced", "left"),
    growth=Growth("the number of nodes", "n", beyond=5000),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["last_of_each_level", "right_side_first"],
    techniques={
        "last_of_each_level": ["breadth-first search"],
        "right_side_first": ["depth-first search"],
    },
    ordinary="last_of_each_level",
    related={"binary_tree_level_order_traversal": "every node of each level, not just the last"},
    follow_ups=[
        FollowUp(
            "How would you give the view from the left?",
            """Take the first node of each level. In the depth-first version, visit the left
            child before the right.""",
        ),
        FollowUp(
            "Which approach needs less memory?",
            """A queue holds the widest level, which is about n/2 nodes in a full tree and one
            in a chain. Recursion holds one path: about log n calls in a full tree and n in a
            chain. So it depends on the shape.""",
        ),
    ],
    hints=Hints(
        signals="""
            The answer has one value for each level. Notice that a node on the left side of the
            tree is visible whenever the right side does not reach that deep.
        """,
        brute_force="""
            Write down every level in full, each as a list from left to right, and keep only one
            value from each.
        """,
        insight="""
            If you have one level in order, you can make the next in order too: take each node's
            children, left before right.
        """,
        invariant="""
            At the start of each round, the queue holds exactly one level, from left to right.
        """,
        outline="""
            put the root in a queue, if there is one
            while the queue has nodes:
                note the value of its last node
                for as many nodes as it holds now:
                    take one from the front, and add its children
        """,
        trap="""
            Following right children is not enough, even if you fall back on the left one. That
            path can end while a deeper branch goes on elsewhere.
        """,
    ),
)
