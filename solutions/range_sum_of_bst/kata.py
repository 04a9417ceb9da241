from harness.generators.trees import increasing
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Lean, Levels, Tree, root_of, tree_of, values_of
from harness.worker.codecs.trees import tree_levels
from harness.worker.nodes import TreeNode

MAX_NODES = 2 * 10**4
# LeetCode states no such bound, but it accepts walks that hand each value up through every level,
# as nested generators do. On one branch of 20,000 nodes, that would take 200 million steps.
MAX_LEVELS = 1000
MAX_VALUE = 10**5
VALUE = Int(1, MAX_VALUE)
ROOT = Tree(VALUE, 1, MAX_NODES, search=True)


def height(levels: Levels) -> int:
    count, row = 0, [root_of(levels)]
    while nodes := [node for node in row if node]:
        count += 1
        row = [child for node in nodes for child in (node.left, node.right)]
    return count


def with_a_range(dice: Dice, size: int) -> Args:
    """Each end of the range is on a value of the tree, or close to one."""
    root = ROOT.random(dice, size + 1)
    ends = [end + dice.choice((-2, -1, 0, 0, 1, 2)) for end in dice.choices(values_of(root), k=2)]
    return root, *sorted(max(1, min(MAX_VALUE, end)) for end in ends)


def nearly_all_in_range(dice: Dice, size: int, lean: Lean) -> Args:
    return tree_of(dice, increasing(dice, size, VALUE), lean), 2, MAX_VALUE - 1


def bush_on_a_stalk(dice: Dice, size: int) -> Args:
    """Nearly every node is far from the root."""
    values, in_bush = increasing(dice, size, VALUE), size - size // 25
    root = TreeNode(values[in_bush - 1], root_of(tree_of(dice, values[: in_bush - 1], "balanced")))
    for value in values[in_bush:]:
        root = TreeNode(value, root)
    return tree_levels(root), 1, MAX_VALUE


KATA = Kata(
    number=938,
    title="Range Sum of BST",
    difficulty="easy",
    pattern="trees",
    statement="""
        The tree at root is a binary search tree: each node has only smaller values in its
        left subtree, and only larger ones in its right.

        Return the sum of its values that are at least low and at most high, or 0 if there
        are none.
    """,
    entry=Method("rangeSumBST", root=ROOT, low=VALUE, high=VALUE, returns=Int()),
    rules=[
        Rule("low ≤ high", lambda root, low, high: low <= high),
        Rule(
            f"the tree has at most {MAX_LEVELS} levels",
            lambda root, low, high: height(root) <= MAX_LEVELS,
        ),
    ],
    examples=[
        Case([40, 10, 70, None, 25, 55], 25, 60, gives=120, why="25 + 40 + 55."),
        Case([40, 10, 70], 41, 69, gives=0, why="The range falls between two values."),
    ],
    cases=[
        Case([1], 1, 1, gives=1, why="one node, and a range of one value"),
        Case([5, 3, 8], 3, 8, gives=16, why="both ends of the range are in the tree"),
        Case([5, 3, 8], 9, 20, gives=0, why="the range is above every value"),
        Case([5, 3, 8], 1, 2, gives=0, why="the range is below every value"),
        Case([9, 1, None, None, 7, 3, None, None, 5], 4, 6, gives=5, why="a winding branch"),
        Case([MAX_VALUE, 1], 1, MAX_VALUE, gives=MAX_VALUE + 1, why="the widest range"),
    ],
    generate=with_a_range,
    worst=[
        Worst(
            "a large tree and a wide range",
            lambda d, n: nearly_all_in_range(d, n, "random"),
            MAX_NODES,
        ),
        Worst(
            "a long winding branch", lambda d, n: nearly_all_in_range(d, n, "zigzag"), MAX_LEVELS
        ),
        Worst("a large tree that is also deep", bush_on_a_stalk, 10**4),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(h + k) time and O(h) space, for height h and k values in the range",
    approaches=["brute_force", "skip_subtrees"],
    ordinary="skip_subtrees",
    techniques={"skip_subtrees": ["trees", "depth-first search"]},
    follow_ups=[
        FollowUp(
            "What if one tree is asked about many ranges?",
            """List its values in order once, with their running totals. Two binary searches
            then find the ends of a range, and one subtraction gives its sum, in O(log n)
            time.""",
        ),
        FollowUp(
            "What if the tree also changes between the questions?",
            """Store the sum of each subtree in its root, and update it along the path of each
            change. One walk down then adds up all the values below a bound in O(h) time, and a
            range is the difference of two such sums.""",
        ),
    ],
    related={
        "lowest_common_ancestor_of_a_binary_search_tree": "finds where the range first splits",
        "validate_binary_search_tree": "also reasons about the bounds of a whole subtree",
    },
    hints=Hints(
        signals="""
            The values are not placed at random. If a node's value is below low, what do you
            already know about the nodes under it?
        """,
        brute_force="""
            Visit every node, and add the values that are in the range. That is O(n) however
            narrow the range is, and it makes no use of the order.
        """,
        insight="""
            A node below low has only smaller values to its left, and one above high has only
            larger values to its right. A depth-first search can skip those sides.
        """,
        invariant="""
            A call returns the sum of the values in its subtree that are in the range. Any
            subtree that it skips has none.
        """,
        outline="""
            a missing node gives 0
            if the value is below low, answer from the right subtree alone
            if it is above high, answer from the left subtree alone
            otherwise add the value to the answers from both subtrees
        """,
        trap="""
            A node outside the range rules out only one of its sides. And low and high are
            themselves in the range.
        """,
    ),
)
