from harness.generators.trees import any_tree, lookalike
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, Tree, tree_of
from harness.worker.codecs.trees import tree_levels, tree_nodes

BOUND = 10**4
VALUE = Int(-BOUND, BOUND)
ROOT = Tree(VALUE, 1, 2000)


def a_subtree_or_nearly(dice: Dice, size: int) -> Args:
    """Take a real subtree, seldom a leaf. Then leave it be, edit it, or edit the tree around it."""
    root = ROOT.random(dice, size + 2)
    part = max((tree_levels(dice.choice(tree_nodes(root))) for _ in range(2)), key=len)
    if dice.chance(0.5):
        return root, lookalike(dice, part, VALUE)
    return lookalike(dice, root, VALUE) if dice.chance(0.6) else root, part


def wrong_at_the_tip(dice: Dice, size: int) -> Args:
    """Every start matches for as long as it can."""
    return tree_of(dice, [7] * size, "left"), tree_of(dice, [8] + [7] * (size // 2 - 1), "left")


def right_at_the_last(dice: Dice, size: int) -> Args:
    return tree_of(dice, [BOUND] * size, "right"), tree_of(dice, [BOUND] * (size // 2), "right")


def in_a_bushy_tree(dice: Dice, size: int) -> Args:
    (root,) = any_tree(VALUE, "balanced")(dice, size)
    top = tree_nodes(root)[0]
    return root, tree_levels(top.left or top.right)


def below_a_long_branch(dice: Dice, size: int) -> Args:
    (root,) = any_tree(VALUE, "zigzag")(dice, size)
    return root, tree_levels(tree_nodes(root)[-2])


KATA = Kata(
    number=572,
    title="Subtree of Another Tree",
    difficulty="easy",
    pattern="trees",
    statement="""
        The subtree of a node is that node with everything below it, down to the leaves.

        Return whether any node of the tree at root, the top one included, has a subtree that
        is an exact copy of the tree at subRoot: the same shape, with the same values in the
        same places.
    """,
    entry=Method("isSubtree", root=ROOT, subRoot=Tree(VALUE, 1, 1000), returns=Bool()),
    examples=[
        Case([9, 6, 8, None, None, 2, 7], [8, 2, 7], gives=True, why="It is the subtree of 8."),
        Case([9, 6, 8, None, None, 2, 7], [9, 6, 8], gives=False, why="2 and 7 are below 9 too."),
        Case([5, 5, None, 3], [5, 3], gives=True, why="The upper 5 fails, but the lower matches."),
    ],
    cases=[
        Case([0], [0], gives=True, why="one node each"),
        Case([4], [4, 4], gives=False, why="subRoot is the larger tree"),
        Case([12], [2], gives=False, why="one value ends with the other"),
        Case([21], [2], gives=False, why="one value starts with the other"),
        Case([-2], [2], gives=False, why="only the sign differs"),
        Case([-1], [-2], gives=False, why="two values with one hash"),
        Case([5, 12, None, 3], [2, 3], gives=False, why="the same last digit, below the root"),
        Case([1, 23], [12, 3], gives=False, why="the same digits from the top"),
        Case([23, 1], [3, 12], gives=False, why="the same digits from the bottom"),
        Case([1, 2, 3], [1, 3, 2], gives=False, why="a mirror image"),
        Case([1, 2, 3], [1, 2], gives=False, why="an extra node on the right"),
        Case([1, 2, 3, 4], [1, 4, 3], gives=False, why="a node in between"),
        Case([1, 2, 2, 3, None, 4], [2, 4], gives=True, why="a false start on the left"),
        Case([1, 2, 2, 3, None, 4], [2, 3], gives=True, why="a false start on the right"),
        Case([1, BOUND, None, -BOUND], [BOUND, -BOUND], gives=True, why="both ends of the range"),
        Case([1, 2, 3, None, 4, 5], [1, 2, 3, None, 5, 4], gives=False, why="two cousins swapped"),
        Case([3, 3, 3, None, 3], [3, 3, 3, None, None, 3], gives=False, why="a leaf moved across"),
        Case([1, 2, 3, None, 4, 6], [1, 2, 3, None, 5, 5], gives=False, why="cousins of one sum"),
        *(
            Case([7, value], [7, None, value], gives=False, why=f"{value} is not a missing node")
            for value in (0, -1, BOUND, -BOUND)
        ),
    ],
    generate=a_subtree_or_nearly,
    # Searching while comparing is exponential on equal values, and must finish to be named.
    max_random_size=14,
    worst=[
        Worst("two long branches of nearly all equal values", wrong_at_the_tip, 1600),
        Worst("two long branches to the right", right_at_the_last, 800),
        Worst("two large bushy trees", in_a_bushy_tree, 2000),
        Worst("a long winding branch and a tiny subRoot", below_a_long_branch, 1200),
    ],
    growth=Growth("the number of nodes in root, with half as many in subRoot", "n²"),
    time_limit=5,
    target="O(n·m) time and O(h) space, for trees of n and m nodes and height h",
    approaches=["try_every_node", "search_the_text", "number_the_subtrees"],
    techniques={
        "try_every_node": ["depth-first search"],
        "search_the_text": ["trees"],
        "number_the_subtrees": ["hashing"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(n + m) time?",
            """Write both trees in preorder, with a separator before each value and a marker for
            each missing child. Then look for one text in the other with a linear search, such
            as Knuth-Morris-Pratt.""",
        ),
        FollowUp(
            "What if you must look for many trees in the same root?",
            """Number the distinct subtrees of root once, with a dict keyed by (value, left
            number, right number). A tree of m nodes then takes O(m) look-ups, and is absent as
            soon as one fails.""",
        ),
        FollowUp(
            "What if the copy may have more nodes hanging below it?",
            """In the comparison, let a missing node of subRoot match anything. The search stays
            the same, and takes O(n·m) time. The copy is no longer one stretch of a preorder
            text, so a substring search will not do.""",
        ),
    ],
    related={
        "same_tree": "the comparison that is made at each node",
        "serialize_and_deserialize_binary_tree": "a text for each tree makes this a string search",
    },
    ordinary="try_every_node",
    hints=Hints(
        signals="""
            The copy could start at any node, and values can repeat. The trees have at most
            2,000 and 1,000 nodes, so you can afford far more than one walk.
        """,
        brute_force="""
            Compare subRoot with the subtree of every node. With m nodes in subRoot that is
            O(n·m), and at these sizes it is good enough.
        """,
        insight="""
            Either the copy starts at this node, or it lies wholly within one of its two
            subtrees. Searching for a start and comparing from it are two jobs, so give each its
            own function.
        """,
        invariant="""
            While you search, subRoot stays whole. While you compare, you step down both trees
            together, and one difference ends that attempt.
        """,
        outline="""
            same(a, b):
                both are missing, or the values and both pairs of children match
            search(node):
                a missing node holds no copy
                if same(node, subRoot), you have found it
                otherwise search the left, and then the right
        """,
        trap="""
            Values repeat, so a node with the right value can fail while a later one succeeds.
            And a copy must end where subRoot ends, with nothing more hanging below.
        """,
    ),
)
