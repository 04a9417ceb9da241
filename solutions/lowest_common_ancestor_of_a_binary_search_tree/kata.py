from harness.generators.trees import increasing
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Lean, NodeOfTree, Tree, tree_of, values_of

BOUND = 10**9
VALUE = Int(-BOUND, BOUND)
ROOT = Tree(VALUE, 2, 10**5, search=True, optional=False)
NODE = NodeOfTree(-BOUND, BOUND)


def with_two_nodes(dice: Dice, size: int) -> Args:
    """Half of the pairs come from the lower levels, where neither tends to be above the other."""
    root = ROOT.random(dice, size + 2)
    values = values_of(root)
    if len(values) > 3 and dice.chance(0.5):
        values = values[len(values) // 2 :]
    return root, *dice.sample(values, 2)


def at_the_bottom(dice: Dice, size: int, lean: Lean) -> Args:
    """One long branch, and its last two nodes."""
    root = tree_of(dice, range(-size // 2, size // 2), lean)
    return root, *dice.shuffled(values_of(root)[-2:])


def close_in_value(dice: Dice, size: int) -> Args:
    values = increasing(dice, size, VALUE)
    return tree_of(dice, values, "balanced"), values[-1], values[size * 9 // 10 - 1]


KATA = Kata(
    number=235,
    title="Lowest Common Ancestor of a Binary Search Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        The tree at root is a binary search tree: each node has only smaller values in its
        left subtree, and only larger ones in its right. p and q are two of its nodes.

        Return the deepest node whose subtree holds both p and q. A node's subtree includes
        the node itself, so the answer may be p or q.

        You are given nodes and you return a node. The examples write each as its value.
    """,
    entry=Method("lowestCommonAncestor", root=ROOT, p=NODE, q=NODE, returns=NODE),
    rules=[
        Rule("the tree holds both p and q", lambda root, p, q: p in root and q in root),
        Rule("p and q are different nodes", lambda root, p, q: p != q),
    ],
    examples=[
        Case([20, 10, 30, 5, 15], 5, 15, gives=10, why="20 is above both too, but 10 is deeper."),
        Case([20, 10, 30, 5, 15], 30, 15, gives=20, why="They are on opposite sides of 20."),
        Case([20, 10, 30, 5, 15], 10, 15, gives=10, why="15 is in the subtree of 10."),
    ],
    cases=[
        Case([1, 0], 0, 1, gives=1, why="two nodes, and q is the root"),
        Case([0, None, 1], 0, 1, gives=0, why="two nodes, and p is the root"),
        Case([5, 0, None, -1, 1], 1, -1, gives=0, why="the answer holds zero"),
        Case([-5, None, -1, -2, 0], -2, 0, gives=-1, why="the answer holds -1"),
        Case([0, -BOUND, BOUND], BOUND, -BOUND, gives=0, why="both ends of the range"),
        Case([0, None, BOUND, 1], 1, BOUND, gives=BOUND, why="the answer is the greatest value"),
        Case([0, -BOUND, None, None, -1], -1, -BOUND, gives=-BOUND, why="the answer is the least"),
        Case([5, 1, 9, None, 4, 6], 4, 6, gives=5, why="close in value, far apart in the tree"),
    ],
    generate=with_two_nodes,
    worst=[
        Worst("a tree that is one long branch", lambda d, n: at_the_bottom(d, n, "left"), 10**5),
        Worst("a long branch to the right", lambda d, n: at_the_bottom(d, n, "right"), 2 * 10**4),
        Worst("a large bushy tree", close_in_value, 5000),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(h) time and O(h) space, for a tree of height h",
    approaches=["brute_force", "two_routes", "recurse_into_one_side", "walk_to_the_fork"],
    techniques={
        "two_routes": ["trees"],
        "recurse_into_one_side": ["depth-first search"],
        "walk_to_the_fork": ["trees"],
    },
    follow_ups=[
        FollowUp(
            "What if the tree is not a search tree?",
            """Search both sides. A call returns its node if that is p or q, or if both sides
            found something. Otherwise it passes up whatever one side found. That takes O(n)
            time.""",
        ),
        FollowUp(
            "What if p or q might not be in the tree?",
            """Find the fork as before, then search down from it for each of them. If either
            search fails, there is no answer. The time is still O(h).""",
        ),
        FollowUp(
            "What if each node has a link to its parent?",
            """Climb to the root from each to learn its depth. Lift the deeper one to the
            other's depth, then move both up together until they meet. That is O(h) time and
            O(1) space, in any tree.""",
        ),
    ],
    related={
        "validate_binary_search_tree": "checks the order that this walk relies on",
        "kth_smallest_element_in_a_bst": "uses the same order to find a rank",
    },
    ordinary="recurse_into_one_side",
    hints=Hints(
        signals="""
            This is a search tree, and not just any binary tree. The order of its values is
            there to be used, so expect to visit only a few of the nodes of a bushy tree.
        """,
        brute_force="""
            Search the whole left subtree for p and for q, then the right one. Step into a
            subtree that has both, and search again. On one long branch that is O(n²).
        """,
        insight="""
            Picture the route from the root to p, and the route to q. They start as one, and
            the answer is the last node that they share.
        """,
        invariant="""
            The subtree of the node that you stand on always holds both p and q.
        """,
        outline="""
            ancestor(node):
                if both values are smaller than this node's, ask its left child
                if both are larger, ask its right child
                otherwise this node is the answer
        """,
        trap="""
            Nothing says that p is the smaller of the two. And once you stand on p or q, one
            more step down leaves it behind.
        """,
    ),
)
