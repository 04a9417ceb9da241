from harness.generators.trees import any_tree
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Tree, tree_of

VALUE = Int(0, 10**4)
ROOT = Tree(VALUE, 1, 10**4)


def a_few_rich_houses(dice: Dice, size: int) -> Args:
    """Rich houses at scattered depths defeat any fixed pattern of levels."""
    if dice.chance(0.5):
        return (ROOT.random(dice, size),)
    return (tree_of(dice, [dice.randint(0, dice.choice((3, 30))) for _ in range(size + 2)]),)


def lopsided(dice: Dice, size: int) -> Args:
    """At every node, a sixth of the rest go to the left, so the tree is both deep and wide."""
    counts = [size]
    for count in counts:
        if count:
            counts += count // 6, count - 1 - count // 6
    while not counts[-1]:
        counts.pop()
    return ([dice.randint(0, 10**4) if count else None for count in counts],)


KATA = Kata(
    number=337,
    title="House Robber III",
    difficulty="medium",
    pattern="trees",
    statement="""
        Each node of the tree at root is a house, and its value is the money inside. You may rob
        any houses you like, as long as you never rob both a parent and its child.

        Return the most money that you can take.
    """,
    entry=Method("rob", root=ROOT, returns=Int()),
    examples=[
        Case([4, 5, 2, 1, 3], gives=8, why="4 + 1 + 3, which beats 5 + 2."),
        Case([1, 2, 9, 6, 7], gives=22, why="6 + 7 + 9. They need not be on the same level."),
    ],
    cases=[
        Case([0], gives=0, why="one empty house"),
        Case([10**4, None, 10**4], gives=10**4, why="a parent and a child, both full"),
        Case([9, 1, None, 1, None, 9], gives=18, why="two houses in a row are skipped"),
        Case([9, None, 1, None, 1, None, 9], gives=18, why="the same, to the right"),
        Case([5, 3, 3], gives=6, why="the richest house is left alone"),
        Case([2] * 15, gives=20, why="equal values at every depth"),
    ],
    generate=a_few_rich_houses,
    # Plain recursion is exponential in the depth, and must still finish the small cases.
    max_random_size=18,
    worst=[
        Worst("a large, lopsided tree", lopsided, 10**4),
        Worst("a long branch", any_tree(VALUE, "zigzag"), 120),
        Worst("a long branch of empty houses", any_tree(Int(0, 0), "left"), 100),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "memoised", "robbed_or_spared"],
    techniques={
        "memoised": ["dynamic programming"],
        "robbed_or_spared": ["dynamic programming", "depth-first search"],
    },
    ordinary="robbed_or_spared",
    related={
        "house_robber": "this problem, on a tree that is one long branch",
        "binary_tree_maximum_path_sum": "another choice of what a call should return",
    },
    follow_ups=[
        FollowUp(
            "How would you list the houses to rob?",
            """Keep both totals for every node, then walk down. If the parent was robbed, spare
            the node. Otherwise rob it when its robbed total is the larger of the two.""",
        ),
        FollowUp(
            "What if a house can have any number of children?",
            """Nothing changes but the sums. robbed is the value plus every child's spared
            total, and spared is the sum of each child's better total. It is still O(n).""",
        ),
    ],
    hints=Hints(
        signals="""
            Each house is a choice of yes or no, and that choice limits only its parent and its
            children. Once it is made, the two subtrees do not affect each other.
        """,
        brute_force="""
            Either rob a house and go on to its grandchildren, or spare it and go on to its
            children. The same subtrees are solved again and again, which takes exponential time
            on a long branch.
        """,
        insight="""
            A parent needs two facts from each child: the best total if that child is robbed,
            and the best if it is not.
        """,
        invariant="""
            A call returns both totals for its subtree, each the best possible, whatever is
            later decided above it.
        """,
        outline="""
            totals(node):
                a missing node gives 0 and 0
                get both totals from each child
                robbed = this value + each child's spared total
                spared = the better total of each child, added up
            the answer is the better total of the root
        """,
        trap="""
            Sparing a house allows you to rob its children, but does not force you to. Each
            child makes that choice for itself.
        """,
    ),
)
