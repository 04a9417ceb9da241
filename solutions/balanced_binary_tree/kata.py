from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, Levels, Tree

VALUE = Int(-(10**4), 10**4)
ROOT = Tree(VALUE, 0, 5000)


def grown(dice: Dice, height: int, drops: list[tuple[int, int]]) -> Levels:
    """At each node, one of `drops` says how much lower its two subtrees are."""
    levels: Levels = []
    heights = [height]
    for each in heights:
        levels.append(VALUE.random(dice, 9) if each > 0 else None)
        if each > 0:
            heights += [each - drop for drop in dice.choice(drops)]
    return levels[: max((at + 1 for at, each in enumerate(heights) if each > 0), default=0)]


def near_the_line(dice: Dice, size: int) -> Args:
    """Mostly trees that are only just balanced, or only just not."""
    if dice.chance(0.2):
        return (ROOT.random(dice, size),)
    drops = [(1, 1), (1, 2), (2, 1)] * dice.choice((2, 8)) + [(1, 3), (3, 1)]
    return (grown(dice, min(2 + size // 2, 7), drops),)


def sparsest(dice: Dice, size: int) -> Args:
    """Balanced, and leaning at every node. Each level multiplies the nodes by about 1.6."""
    height, fewest, next_fewest = 1, 1, 2
    while next_fewest <= size:
        height, fewest, next_fewest = height + 1, next_fewest, fewest + next_fewest + 1
    return (grown(dice, height, [(1, 2), (2, 1)]),)


KATA = Kata(
    number=110,
    title="Balanced Binary Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        The height of a tree is the number of nodes on its longest path down from the top. An
        empty tree has height 0.

        A tree is balanced if, at every one of its nodes, the heights of the left and right
        subtrees differ by at most 1. Return whether the tree at root is balanced. An empty tree
        is.
    """,
    entry=Method("isBalanced", root=ROOT, returns=Bool()),
    examples=[
        Case(
            [8, 4, 6, None, 5], gives=True, why="At 8 the heights are 2 and 1, and at 4, 0 and 1."
        ),
        Case([8, 4, None, None, 5], gives=False, why="At 8 the heights are 2 and 0."),
        Case(
            [7, 3, 9, 2, None, None, 4, 1, None, None, 6],
            gives=False,
            why="The sides of 7 are equally high, but at 3 the heights are 2 and 0.",
        ),
    ],
    cases=[
        Case([], gives=True, why="no nodes"),
        Case([0], gives=True, why="one node"),
        Case([0, None, 0], gives=True, why="a lone child, and zeros"),
        Case([1, None, 2, 3, 4], gives=False, why="a full subtree beside an empty one"),
        Case(
            [1, 2, 3, 4, 5, 6, None, 7], gives=True, why="a gap two levels above the deepest leaf"
        ),
        Case(
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 1, None, 2, None, None, None, 3],
            gives=True,
            why="leaves two levels apart",
        ),
        Case([1, 2, 3, 4, 5, None, None, 6], gives=False, why="only the root is out of balance"),
    ],
    generate=near_the_line,
    # The chain is short enough for code that measures afresh at every node.
    worst=[
        *large_trees(ROOT, "balanced"),
        Worst("a large tree that leans at every node", sparsest, 5000),
        *large_trees(ROOT, "zigzag", size=1200),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["measure_at_each_node", "table_of_heights", "height_or_failure"],
    techniques={
        "measure_at_each_node": ["depth-first search"],
        "table_of_heights": ["trees"],
        "height_or_failure": ["depth-first search"],
    },
    ordinary="height_or_failure",
    related={
        "maximum_depth_of_binary_tree": "the height on its own",
        "diameter_of_binary_tree": "another answer that is picked up while measuring heights",
    },
    follow_ups=[
        FollowUp(
            "How high can a balanced tree of n nodes be?",
            """The smallest one of height h has a root and the smallest ones of heights h - 1
            and h - 2. Those counts grow like the Fibonacci numbers, so h is at most about 1.44
            log2 n.""",
        ),
        FollowUp(
            "How would you keep a search tree balanced as values are added?",
            """Store each node's height. After an insertion, go back up the path, and rotate
            where two sides differ by 2: the higher child moves up and its parent moves down.
            That is an AVL tree, with O(log n) time for each change.""",
        ),
    ],
    hints=Hints(
        signals="""
            The rule must hold at every node, and it speaks of what lies below that node. Ask
            what a parent would need to be told by each child.
        """,
        brute_force="""
            At each node, measure both subtrees from scratch and compare. A deep node is then
            counted again for every node above it.
        """,
        insight="""
            While you work out a node's height, you hold the heights of both its sides. That is
            the moment to compare them.
        """,
        invariant="""
            A call returns the true height of its subtree if that is balanced throughout, and
            otherwise a mark that no height can equal.
        """,
        outline="""
            height(node):
                a missing node gives 0
                get the height of each side
                if either failed, or they differ by more than 1, fail
                otherwise give 1 + the larger
        """,
        trap="""
            Two sides that have both failed carry the same mark, so they look equally high. Test
            for failure before you trust the difference.
        """,
    ),
)
