from harness.generators.trees import large_trees
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Tree

ROOT = Tree(Int(-100, 100), 0, 100)


KATA = Kata(
    number=94,
    title="Binary Tree Inorder Traversal",
    difficulty="easy",
    pattern="trees",
    statement="""
        Return the values of the tree at root in inorder: all of the left subtree, then the
        root, then all of the right subtree. Each subtree is read by the same rule.

        Once that works, try it without recursion.
    """,
    entry=Method("inorderTraversal", root=ROOT, returns=List(Int())),
    examples=[
        Case([6, 8, 3, 5, 9], gives=[5, 8, 9, 6, 3], why="The left subtree gives 5, 8, 9."),
        Case([4, 7, None, None, 2], gives=[7, 2, 4], why="Nothing is to the left of 7."),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([0], gives=[0], why="one node, which holds zero"),
        Case([1, 2, None, 3], gives=[3, 2, 1], why="only left children"),
        Case([100, None, 0, None, -100], gives=[100, 0, -100], why="only right children"),
        Case([5, 5, 5, 5], gives=[5, 5, 5, 5], why="equal values"),
    ],
    worst=large_trees(ROOT, "random", "left", "zigzag"),
    growth=Growth("the number of nodes", "n", beyond=5000),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["recursive", "stack_of_waiting_nodes", "morris"],
    techniques={
        "recursive": ["depth-first search"],
        "stack_of_waiting_nodes": ["depth-first search", "stack"],
        "morris": ["trees"],
    },
    ordinary="recursive",
    related={
        "binary_tree_preorder_traversal": "the node comes before both subtrees",
        "kth_smallest_element_in_a_bst": "this walk, stopped early",
    },
    follow_ups=[
        FollowUp(
            "How would you do it without recursion?",
            """Go left as far as you can, and push each node on a stack. Pop one, write its
            value, and do the same from its right child. The stack holds the nodes whose left
            sides are not finished.""",
        ),
        FollowUp(
            "How would you hand out the values one at a time?",
            """Keep that stack between calls, and do one pop for each. A single call may push h
            nodes, but each node is pushed only once, so a call takes O(1) time on average.""",
        ),
    ],
    hints=Hints(
        signals="""
            The order for the whole tree is defined by the same order for two smaller trees. Ask
            what the smallest tree is, and what it gives.
        """,
        brute_force="""
            Get a list from each subtree, and join them with the root's value between. That is
            right, but it copies values again at every level.
        """,
        insight="""
            All the calls can write into one list. Then all that matters is when a node writes
            its own value, compared with its two calls.
        """,
        invariant="""
            When a call returns, its whole subtree has been added to the end of the list, from
            leftmost to rightmost.
        """,
        outline="""
            visit(node):
                if it is missing, return
                visit the left child
                write this value
                visit the right child
        """,
        trap="""
            A node that holds 0 is still a node, so test the node and not its value. And the
            result is in order of position, which need not be sorted.
        """,
    ),
)
