from harness.generators.trees import any_tree
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, Tree

VALUE = Int(-100, 100)

KATA = Kata(
    number=226,
    title="Invert Binary Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        Return the root of the mirror image of a binary tree: the tree as it would look if
        you flipped its drawing over from left to right.

        You may rearrange the nodes that you are given, or make new ones.
    """,
    entry=Method("invertTree", root=Tree(VALUE, 0, 100), returns=Tree()),
    examples=[
        Case(
            [5, 8, 1, 6, 3],
            gives=[5, 1, 8, None, None, 3, 6],
            why="8 crosses to the right with its children, and they change places too.",
        ),
        Case([9, 4], gives=[9, None, 4], why="A lone child changes sides as well."),
    ],
    cases=[
        Case([], gives=[], why="an empty tree"),
        Case([0], gives=[0], why="one node"),
        Case([0, None, 0, 0], gives=[0, 0, None, None, 0], why="only the shape can change"),
        Case([0, -100, 100], gives=[0, 100, -100], why="both ends of the range"),
        Case([1, 2, 2, 3, 4, 4, 3], gives=[1, 2, 2, 3, 4, 4, 3], why="its own mirror image"),
        Case(
            [1, 2, 2, 3, 4, 5, 6],
            gives=[1, 2, 2, 6, 5, 4, 3],
            why="equal children that differ below",
        ),
    ],
    # Two common mistakes take 2^depth steps, and must still finish to be named.
    max_random_size=12,
    worst=[
        Worst("a tree that is one long branch", any_tree(VALUE, "zigzag"), 100),
        Worst("a large bushy tree", any_tree(VALUE, "balanced"), 100),
        Worst("a large tree of no special shape", any_tree(VALUE, "random"), 100),
    ],
    growth=Growth("the number of nodes", "n", beyond=5000),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["mirrored_copy", "swap_level_by_level", "mirror_each_side"],
    techniques={
        "mirrored_copy": ["depth-first search"],
        "swap_level_by_level": ["breadth-first search"],
        "mirror_each_side": ["depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it without recursion?",
            """Keep the nodes that have yet to swap in a queue or a stack. Take one, swap its
            children, and add them. The order does not matter, as long as each node swaps
            once.""",
        ),
        FollowUp(
            "Could you swap between the two recursive calls?",
            """Only with care. After the swap, the subtree that you have just mirrored is on the
            right, so the second call must go left again. Going right mirrors one subtree twice
            and the other not at all.""",
        ),
        FollowUp(
            "How would you test whether a tree is its own mirror image?",
            """Compare its two subtrees crosswise. Two nodes mirror each other if their values
            are equal and the left of each mirrors the right of the other. It takes O(n) time,
            and changes nothing.""",
        ),
    ],
    related={
        "same_tree": "compared crosswise, it tests for a mirror image",
        "reverse_linked_list": "also rewires links, without losing what they led to",
    },
    ordinary="mirror_each_side",
    hints=Hints(
        signals="""
            You are given a tree and must return a tree, with the same values in new places.
            Every level changes, and not just the top one. Draw the first example beside its
            answer, and see where each node went.
        """,
        brute_force="""
            Build a second tree, node by node, with each copy on the opposite side of its
            parent. That takes O(n) time, but it makes n new nodes where the old ones would do.
        """,
        insight="""
            A flip of the whole drawing is one small change made everywhere: each node's two
            children trade places, and take their subtrees with them. A recursive
            depth-first search can make it at every node.
        """,
        invariant="""
            When a call returns, every node of its subtree has traded its children exactly once.
        """,
        outline="""
            an empty tree is its own mirror image
            otherwise mirror both subtrees
            hang each result on the side that it did not come from
            return the node
        """,
        trap="""
            Once you assign to a node's left, the old left subtree is lost, unless you have
            kept hold of it.
        """,
    ),
)
