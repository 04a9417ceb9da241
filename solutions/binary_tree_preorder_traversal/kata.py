from harness.generators.trees import large_trees
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Tree

ROOT = Tree(Int(-100, 100), 0, 100)


KATA = Kata(
    number=144,
    title="Binary Tree Preorder Traversal",
    difficulty="easy",
    pattern="trees",
    statement="""
        Return the values of the tree at root in preorder: the root, then all of the left
        subtree, then all of the right subtree. Each subtree is read by the same rule.

        Once that works, try it without recursion.
    """,
    entry=Method("preorderTraversal", root=ROOT, returns=List(Int())),
    examples=[
        Case([6, 8, 3, 5, 9], gives=[6, 8, 5, 9, 3], why="All that is below 8 comes before 3."),
        Case([4, None, 7, 2, 1], gives=[4, 7, 2, 1], why="An empty subtree adds nothing."),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([0], gives=[0], why="one node, which holds zero"),
        Case([100, 0, None, -100], gives=[100, 0, -100], why="only left children"),
        Case([1, 2, 3, None, 4, 5], gives=[1, 2, 4, 3, 5], why="branches that bend inwards"),
        Case([5, 5, 5, 5], gives=[5, 5, 5, 5], why="equal values"),
    ],
    worst=large_trees(ROOT, "random", "left", "zigzag"),
    growth=Growth("the number of nodes", "n", beyond=5000),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["recursive", "stack_of_subtrees", "morris"],
    techniques={
        "recursive": ["depth-first search"],
        "stack_of_subtrees": ["depth-first search", "stack"],
        "morris": ["trees"],
    },
    ordinary="stack_of_subtrees",
    related={
        "binary_tree_inorder_traversal": "the node comes between its subtrees",
        "serialize_and_deserialize_binary_tree": "this order, with the gaps written in",
    },
    follow_ups=[
        FollowUp(
            "Can the tree be rebuilt from this list?",
            """Not in general: [1,2] fits a child on either side. It can if you also write a
            mark for each missing child, or if the values are distinct and you have the inorder
            list too.""",
        ),
        FollowUp(
            "What if a node has any number of children?",
            """Write the node, and then read its children from first to last. With a stack, push
            them from last to first.""",
        ),
    ],
    hints=Hints(
        signals="""
            The root comes first, and the whole of its left side comes before any of its
            right. Read the first example by hand: when you reach a leaf, how do you know
            where to go on?
        """,
        brute_force="""
            Let a function write its node and call itself on each child, left first. That is a
            full answer. The hints that follow do without the recursion.
        """,
        insight="""
            Keep a list of the subtrees that are still to be read. The one put off most recently
            is always the one to read next.
        """,
        invariant="""
            From top to bottom, the stack holds the roots of the unread subtrees, in the order
            that they must appear.
        """,
        outline="""
            put the root on a stack, if there is one
            while the stack has nodes:
                pop one and write its value
                push its right child, then its left, if they exist
        """,
        trap="""
            A stack gives things back in reverse, so the child that must come first goes on
            last. A queue would give you the levels instead.
        """,
    ),
)
