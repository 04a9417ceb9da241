from harness.generators.trees import large_trees
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Tree

ROOT = Tree(Int(-100, 100), 0, 100)


KATA = Kata(
    number=145,
    title="Binary Tree Postorder Traversal",
    difficulty="easy",
    pattern="trees",
    statement="""
        Return the values of the tree at root in postorder: all of the left subtree, then all of
        the right subtree, then the root. Each subtree is read by the same rule.

        Once that works, try it without recursion.
    """,
    entry=Method("postorderTraversal", root=ROOT, returns=List(Int())),
    examples=[
        Case([6, 8, 3, 5, 9], gives=[5, 9, 8, 3, 6], why="8 waits for 5 and 9, and 6 for all."),
        Case(
            [4, 7, 1, None, None, 2], gives=[7, 2, 1, 4], why="7 comes first, though 2 is deeper."
        ),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([0], gives=[0], why="one node, which holds zero"),
        Case([100, None, 0, None, -100], gives=[-100, 0, 100], why="only right children"),
        Case([1, 2, 3, None, 4, 5], gives=[4, 2, 5, 3, 1], why="branches that bend inwards"),
        Case([1, 5, 5, None, None, 2], gives=[5, 2, 5, 1], why="two children with equal values"),
    ],
    worst=large_trees(ROOT, "random", "right", "zigzag"),
    growth=Growth("the number of nodes", "n", beyond=5000),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["recursive", "mirrored_preorder", "stack_with_flags", "morris"],
    techniques={
        "recursive": ["depth-first search"],
        "mirrored_preorder": ["depth-first search", "stack"],
        "stack_with_flags": ["depth-first search", "stack"],
        "morris": ["trees"],
    },
    ordinary="recursive",
    related={
        "binary_tree_preorder_traversal": "its mirror image, read backwards, is this order",
        "delete_leaves_with_a_given_value": "a task that needs this order",
    },
    follow_ups=[
        FollowUp(
            "How would you do it without recursion?",
            """Use a stack to read node, right, left, and reverse the result. Or push each node
            twice: the first time it comes off, push its children above it, and the second time,
            write it.""",
        ),
        FollowUp(
            "When is reversing a list not good enough?",
            """When the work at a node needs its children to be finished, as in freeing a tree
            or adding up sizes, and you cannot afford to store all n nodes first. The stack with
            flags handles each node at the right moment, in O(h) space.""",
        ),
    ],
    hints=Hints(
        signals="""
            A node must wait for everything below it, so the root comes last. Each subtree is a
            smaller tree that follows the same rule.
        """,
        brute_force="""
            Get a list from each subtree, join the two and add the root's value. That is right,
            but it copies values again at every level.
        """,
        insight="""
            Let all the calls add to one list. A call that writes its value only after both of
            its own calls have returned is sure to come after all its descendants.
        """,
        invariant="""
            When a call returns, its whole subtree is at the end of the list, and its own value
            is the very last.
        """,
        outline="""
            visit(node):
                if it is missing, return
                visit the left child
                visit the right child
                write this value
        """,
        trap="""
            This is not preorder backwards, which would put the right subtree before the left.
            Nor is it the deepest level first.
        """,
    ),
)
