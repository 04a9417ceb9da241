from harness.generators.trees import increasing
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Lean, Tree, tree_of, values_of

MOST = 10**4
VALUE = Int(0, MOST)
ROOT = Tree(VALUE, 1, MOST, search=True)
# Deep enough to show up recounting and nested generators.
DEEP = 1500


def with_a_rank(dice: Dice, size: int) -> Args:
    root = ROOT.random(dice, size + 1)
    return root, dice.randint(1, len(values_of(root)))


def asking_for(dice: Dice, size: int, k: int, lean: Lean) -> Args:
    return tree_of(dice, increasing(dice, size, VALUE), lean), k


KATA = Kata(
    number=230,
    title="Kth Smallest Element in a BST",
    difficulty="medium",
    pattern="trees",
    statement="""
        The tree at root is a binary search tree: each node has only smaller values in its
        left subtree, and only larger ones in its right.

        Return the value that ranks k-th from the smallest. The smallest has rank 1.
    """,
    entry=Method("kthSmallest", root=ROOT, k=Int(1, MOST), returns=Int()),
    rules=[Rule("k is at most the number of nodes", lambda root, k: k <= len(values_of(root)))],
    examples=[
        Case([40, 10, 70, None, 25], 2, gives=25, why="Only 10 is smaller than 25."),
        Case([40, 10, 70, None, 25], 4, gives=70, why="The last of four ranks is the largest."),
    ],
    cases=[
        Case([0], 1, gives=0, why="one node, which holds zero"),
        Case([5, 2, 8, 0], 1, gives=0, why="the answer is zero, two levels down"),
        Case([5, 0, 8, None, 2], 2, gives=2, why="zero has a rank too"),
        Case([0, None, MOST], 2, gives=MOST, why="the answer is the greatest value"),
        Case([MOST, 9], 2, gives=MOST, why="the greatest value at the root"),
        Case([10, 9, 100], 1, gives=9, why="values of different lengths"),
        Case([9, 1, None, None, 7, 3, None, None, 5], 3, gives=5, why="a winding branch"),
    ],
    generate=with_a_rank,
    worst=[
        Worst("a tree that is one long branch", lambda d, n: asking_for(d, n, 1, "left"), DEEP),
        Worst("a long branch to the right", lambda d, n: asking_for(d, n, n - 1, "right"), DEEP),
        Worst("a long winding branch", lambda d, n: asking_for(d, n, n // 2, "zigzag"), DEEP),
        Worst("a large tree and the largest k", lambda d, n: asking_for(d, n, n, "random"), MOST),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(h + k) time and O(h) space, for height h and rank k",
    approaches=["brute_force", "gather_and_sort", "read_in_order", "stop_at_the_kth"],
    techniques={
        "gather_and_sort": ["sorting"],
        "read_in_order": ["depth-first search"],
        "stop_at_the_kth": ["depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "What if the tree changes often, and you are asked often?",
            """Store in each node the size of its subtree, and update it along the path of each
            insertion or deletion. The left size gives a node's rank, so one walk down finds the
            answer in O(h) time.""",
        ),
        FollowUp(
            "How would you find the k-th largest?",
            """Swap left and right throughout. Reading the right subtree, then the node, then
            the left gives the values largest first, at the same cost.""",
        ),
        FollowUp(
            "Can you do it in O(1) extra space?",
            """Use Morris traversal. Before going left, point the empty right link of the left
            subtree's largest node back at this node. Follow it back later, and clear it. Finish
            the walk, so that the tree is restored: O(n) time.""",
        ),
    ],
    related={
        "validate_binary_search_tree": "the same walk can check that the values rise",
        "top_k_frequent_elements": "picks by rank where nothing is in order yet",
    },
    ordinary="stop_at_the_kth",
    hints=Hints(
        signals="""
            You want a value by its rank, and this is a search tree, not just any binary
            tree. Where does its rule put the smallest value, and where the next?
        """,
        brute_force="""
            Gather all the values, sort them, and pick one. That is O(n log n) even when k is
            1, and would do just as well on a tree with no order at all.
        """,
        insight="""
            Visit the left subtree, then the node, then the right subtree, and the values
            come smallest first. You can stop at the k-th. This is a depth-first search in
            inorder, and it leaves nothing to sort.
        """,
        invariant="""
            When you count a node, you have counted every smaller value and no larger one.
        """,
        outline="""
            repeat:
                go left as far as you can, stacking the nodes that you pass
                take the top node off the stack, and count it
                if it is the k-th, answer with its value
                move to its right child
        """,
        trap="""
            A count that you pass into a recursive call as a number does not come back changed.
            And 0 can be the answer, so it cannot also mean "not found yet".
        """,
    ),
)
