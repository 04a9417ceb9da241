from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Levels, NodeOfParentTree, ParentTree, level_widths, values_of

BOUND = 10**9
MAX_NODES = 10**5
# LeetCode states no such bound, but its trees are low: it accepts a search of p's ancestors for
# each of q's. With the bound, such code passes here too, and is told that it is slow.
MAX_LEVELS = 5000
ROOT = ParentTree(Int(-BOUND, BOUND), 2, MAX_NODES, distinct=True)
NODE = NodeOfParentTree(-BOUND, BOUND)
SAMPLE = [6, 2, 8, 9, 4, None, None, None, None, 1]


def with_two_nodes(dice: Dice, size: int) -> Args:
    """Half of the pairs come from the lower levels, where neither tends to be above the other."""
    root = ROOT.random(dice, size + 3)
    values = values_of(root)
    if len(values) > 3 and dice.chance(0.5):
        values = values[len(values) // 2 :]
    return root, *dice.sample(values, 2)


def two_branches(dice: Dice, size: int) -> Args:
    """p and q are at the ends of two chains that part at the root."""
    values = dice.distinct(size, -BOUND, BOUND)
    root: Levels = [*values[:3]]
    for value in values[3:]:
        root += None, value
    return root, values[-1], values[-2]


def bottom_and_near_the_top(dice: Dice, levels: Levels) -> Args:
    values = values_of(levels)
    return values[-1], values[len(values) // 100]


KATA = Kata(
    number=1650,
    title="Lowest Common Ancestor of a Binary Tree III",
    difficulty="medium",
    pattern="trees",
    statement="""
        p and q are two nodes of one binary tree. Besides left and right, every node has a link
        to its parent, which is None for the root.

        Return the deepest node whose subtree holds both p and q. A node's subtree includes the
        node itself, so the answer may be p or q.

        The examples show the whole tree as root, and write each node as its value. Your method
        gets only the nodes p and q, and returns a node.
    """,
    entry=Method("lowestCommonAncestor", root=ROOT, p=NODE, q=NODE, returns=NODE),
    rules=[
        Rule("the tree holds both p and q", lambda root, p, q: p in root and q in root),
        Rule("p and q are different nodes", lambda root, p, q: p != q),
        Rule(
            f"the tree has at most {MAX_LEVELS:,} levels",
            lambda root, p, q: len([*level_widths(root)]) <= MAX_LEVELS,
        ),
    ],
    examples=[
        Case(SAMPLE, 9, 1, gives=2, why="6 is above both too, but 2 is deeper."),
        Case(SAMPLE, 1, 8, gives=6, why="They are on opposite sides of 6."),
        Case(SAMPLE, 2, 1, gives=2, why="1 is in the subtree of 2."),
    ],
    cases=[
        Case([0, 1], 1, 0, gives=0, why="two nodes, and q is the root"),
        Case([1, None, 0], 1, 0, gives=1, why="two nodes, and p is the root"),
        Case([5, 0, None, 3, -1], -1, 3, gives=0, why="the answer holds zero"),
        Case([5, None, -1, 0, 8], 0, 8, gives=-1, why="the answer holds -1"),
        Case([3, BOUND, -BOUND], -BOUND, BOUND, gives=3, why="both ends of the range"),
    ],
    generate=with_two_nodes,
    worst=[
        Worst("two long branches", two_branches, 2 * MAX_LEVELS - 1),
        *large_trees(ROOT, "left", then=bottom_and_near_the_top, size=3000),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(h) time and O(1) space, for a tree of height h",
    approaches=["brute_force", "ancestor_set", "level_the_depths"],
    ordinary="level_the_depths",
    techniques={
        "ancestor_set": ["trees", "hashing"],
        "level_the_depths": ["trees", "two pointers"],
    },
    related={
        "lowest_common_ancestor_of_a_binary_tree": "from the root, with no links upwards",
        "intersection_of_two_linked_lists": "the same problem, with next for parent",
    },
    follow_ups=[
        FollowUp(
            "Can you do without counting the depths?",
            """Climb from both at once. A pointer that passes the root starts again at the other
            node. By the time they reach the answer the second time, each has covered both
            private stretches and the shared one, so they arrive together.""",
        ),
        FollowUp(
            "What if the answer is close to p and q, in a very tall tree?",
            """Climb from both in turns, and put each node in one set. The first node that is
            already there is the answer. Time and space then depend only on how far p and q are
            from it.""",
        ),
        FollowUp(
            "What if p and q may be in different trees?",
            """At equal depths, both pointers then pass their roots on the same step. They are
            both None, which says that there is no answer.""",
        ),
    ],
    hints=Hints(
        signals="""
            You are not given the root, and you may not need left or right at all. Where do the
            ways up from p and from q end, and what happens once they touch?
        """,
        brute_force="""
            For each node on the way up from p, look for it on the way up from q. That is O(h²)
            for height h. A set of one way makes it O(h), with O(h) space.
        """,
        insight="""
            Use two pointers. If they start at the same depth and climb in step, they reach the
            answer at the same moment. So first lift the deeper one to the other's depth.
        """,
        invariant="""
            Neither pointer is ever above the answer. Once their depths are equal, they are
            equally far from it.
        """,
        outline="""
            count the steps from p to the root, and from q
            lift the deeper node by the difference
            while they are different nodes: lift both
            return that node
        """,
        trap="""
            Either node may be the deeper one. And either may be the answer itself, so compare
            them before you climb.
        """,
    ),
)
