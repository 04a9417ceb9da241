from harness.generators.trees import increasing
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import (
    Dice,
    Int,
    Lean,
    Levels,
    List,
    Tree,
    in_order,
    root_of,
    tree_of,
    values_of,
)

VALUE = Int(-3000, 3000)
WALK = List(VALUE, 1, 3000, distinct=True)


def of_one_tree(preorder: list[int], inorder: list[int]) -> bool:
    """An inorder walk stacks the nodes in preorder, and lists each as it leaves the stack."""
    stack: list[int] = []
    listed = 0
    for value in preorder:
        stack.append(value)
        while stack and listed < len(inorder) and stack[-1] == inorder[listed]:
            stack.pop()
            listed += 1
    return listed == len(preorder) == len(inorder)


def walks_of(tree: Levels) -> Args:
    root = root_of(tree)
    preorder, stack = [], [root]
    while stack:
        if node := stack.pop():
            preorder.append(node.val)
            stack += node.right, node.left
    return preorder, [node.val for node in in_order(root)]


def small_walks(dice: Dice, size: int) -> Args:
    """A search tree has distinct values, which are then dealt out to its nodes afresh."""
    tree = Tree(VALUE, 1, search=True).random(dice, size + 1)
    dealt = dice.shuffled(values_of(tree))
    return walks_of([None if value is None else dealt.pop() for value in tree])


def large_walks(dice: Dice, size: int, lean: Lean) -> Args:
    return walks_of(tree_of(dice, dice.shuffled(increasing(dice, size, VALUE)), lean))


KATA = Kata(
    number=105,
    title="Construct Binary Tree from Preorder and Inorder Traversal",
    difficulty="medium",
    pattern="trees",
    statement="""
        The values of a binary tree, which are all different, have been listed in two ways.
        At every node:

            preorder lists the node, then its left subtree, then its right subtree
            inorder lists the left subtree, then the node, then the right subtree

        Only one tree fits both lists. Build it and return its root.
    """,
    entry=Method("buildTree", preorder=WALK, inorder=WALK, returns=Tree()),
    rules=[Rule("preorder and inorder list one and the same tree", of_one_tree)],
    examples=[
        Case(
            [4, 7, 1, 2],
            [7, 1, 4, 2],
            gives=[4, 7, 2, None, 1],
            why="The tree reads 4, 7, 1, 2 in preorder, and 7, 1, 4, 2 in inorder.",
        ),
        Case([5, 8], [8, 5], gives=[5, 8], why="As a right child, 8 would follow 5 in both lists."),
    ],
    cases=[
        Case([0], [0], gives=[0], why="one node, which holds zero"),
        Case([5, 8], [5, 8], gives=[5, None, 8], why="a lone right child"),
        Case([0, 2, 1], [2, 0, 1], gives=[0, 2, 1], why="zero between its children"),
        Case([-1, 2, 1], [2, -1, 1], gives=[-1, 2, 1], why="-1 between its children"),
        Case([3000, 1, -3000], [1, 3000, -3000], gives=[3000, 1, -3000], why="the greatest on top"),
        Case([-3000, 3000, 1], [3000, -3000, 1], gives=[-3000, 3000, 1], why="the least on top"),
        Case([1, 2, 3, 4], [2, 4, 3, 1], gives=[1, 2, None, None, 3, 4], why="a winding branch"),
    ],
    generate=small_walks,
    worst=[
        Worst("a tree that is one long branch", lambda d, n: large_walks(d, n, "left"), 3000),
        Worst("a long branch to the right", lambda d, n: large_walks(d, n, "right"), 3000),
        Worst("a large tree of no special shape", lambda d, n: large_walks(d, n, "random"), 3000),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "split_at_the_root", "stack_of_ancestors"],
    techniques={
        "split_at_the_root": ["divide and conquer", "depth-first search"],
        "stack_of_ancestors": ["stack"],
    },
    follow_ups=[
        FollowUp(
            "What if you have postorder in place of preorder?",
            """Read postorder from its end, which gives a root, then its right subtree, then its
            left. Split inorder in the same way, but build the right side first.""",
        ),
        FollowUp(
            "Would preorder and postorder be enough?",
            """Not in general: a lone child gives the same two lists on either side. They are
            enough if every node has two children or none.""",
        ),
        FollowUp(
            "What if values can repeat?",
            """Then more than one tree may fit. With [1, 1] as both lists, the child could be on
            either side. You would need more, such as a marker for each missing child.""",
        ),
    ],
    related={
        "serialize_and_deserialize_binary_tree": "rebuilds a tree from one list with gaps",
        "kth_smallest_element_in_a_bst": "an inorder walk that comes out sorted",
    },
    ordinary="split_at_the_root",
    hints=Hints(
        signals="""
            Neither list fixes the tree alone, so ask what each tells you that the other
            does not. Note that all the values differ.
        """,
        brute_force="""
            Scan inorder for the root, slice both lists, and build each side from its slices.
            On one long branch, the scans and the copies add up to O(n²).
        """,
        insight="""
            preorder tells you which value is the root. inorder then tells you which values
            are to its left, and so how many. A table can find the root there in one step.
            Each side is then the same task on shorter lists: divide and conquer.
        """,
        invariant="""
            When you start on a stretch of inorder that is not empty, the first unused value of
            preorder is the root of that stretch.
        """,
        outline="""
            note where each value is in inorder
            build(a stretch of inorder):
                if it is empty, there is no node
                make a node of the next value of preorder
                its left is built from the part before that value
                its right is built from the part after it
        """,
        trap="""
            A position in inorder is not a count of nodes, unless the stretch starts at 0. And
            preorder uses up the whole left subtree before it starts on the right.
        """,
    ),
)
