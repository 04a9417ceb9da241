from harness.generators.trees import increasing
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, Lean, List, Tree, tree_of

LOW, HIGH = -(2**31), 2**31 - 1
VALUE = Int(LOW, HIGH)
SORTED = List(VALUE, 2, 10**4, distinct=True, ascending=True)
LEANS: list[Lean] = ["random", "random", "random", "balanced", "zigzag"]
# Deep enough to show up a walk from every node.
DEEP = 2000


def valid_or_nearly(dice: Dice, size: int) -> Args:
    """Most faults are between neighbours in sorted order, which may be far apart in the tree."""
    values = SORTED.random(dice, size)
    at, fault = dice.randrange(len(values) - 1), dice.random()
    if fault < 0.25:
        values[at], values[at + 1] = values[at + 1], values[at]
    elif fault < 0.45:
        values[at : at + 2] = [dice.choice(values[at : at + 2])] * 2
    elif fault < 0.6:
        values[dice.randrange(len(values))] = VALUE.random(dice, size)
    return (tree_of(dice, values, dice.choice(LEANS)),)


def valid(dice: Dice, size: int, lean: Lean) -> Args:
    return (tree_of(dice, increasing(dice, size, VALUE), lean),)


def swapped_after(dice: Dice, size: int, at: int, lean: Lean) -> Args:
    values = increasing(dice, size, VALUE)
    values[at], values[at + 1] = values[at + 1], values[at]
    return (tree_of(dice, values, lean),)


KATA = Kata(
    number=98,
    title="Validate Binary Search Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        In a binary search tree, each node's value is greater than all the values in its left
        subtree, and less than all the values in its right subtree. No value can appear twice.

        Return whether the tree at root is a binary search tree.
    """,
    entry=Method("isValidBST", root=Tree(VALUE, 1, 10**4), returns=Bool()),
    examples=[
        Case([8, 3, 12, None, 6], gives=True, why="3 and 6 are left of 8, and 6 is right of 3."),
        Case([8, 3, 12, None, 9], gives=False, why="9 is in the left subtree of 8."),
        Case([4, None, 4], gives=False, why="4 is not less than 4."),
    ],
    cases=[
        Case([0], gives=True, why="one node"),
        Case([LOW], gives=True, why="the least value alone"),
        Case([HIGH], gives=True, why="the greatest value alone"),
        Case([0, LOW, HIGH], gives=True, why="both ends of the range"),
        Case([LOW, None, HIGH], gives=True, why="the widest gap"),
        Case([LOW, LOW], gives=False, why="the least value twice"),
        Case([HIGH, None, HIGH], gives=False, why="the greatest value twice"),
        Case([HIGH - 1, HIGH - 2, HIGH], gives=True, why="large values, one apart"),
        Case([-1, -1], gives=False, why="-1 twice, on the left"),
        Case([-1, None, -1], gives=False, why="-1 twice, on the right"),
        Case([0, 0], gives=False, why="zero twice"),
        Case([0, None, -1], gives=False, why="zero as a lower limit"),
        Case([0, -5, None, None, 1], gives=False, why="zero as an upper limit, from a grandparent"),
        Case([0, None, 5, -1], gives=False, why="zero as a lower limit, from a grandparent"),
        Case([5, 2, None, None, 5], gives=False, why="equal to a grandparent, on its left"),
        Case([5, None, 8, 5], gives=False, why="equal to a grandparent, on its right"),
        Case([9, 1, None, None, 3, None, 10], gives=False, why="too large for the root alone"),
        Case([1, None, 9, 7, None, 0], gives=False, why="too small for the root alone"),
    ],
    generate=valid_or_nearly,
    worst=[
        Worst("a tree that is one long branch", lambda d, n: valid(d, n, "left"), DEEP),
        Worst("a long branch to the right", lambda d, n: valid(d, n, "right"), DEEP),
        Worst(
            "a long winding branch", lambda d, n: swapped_after(d, n, n // 2 - 1, "zigzag"), DEEP
        ),
        Worst("a large tree of no special shape", lambda d, n: valid(d, n, "random"), 10**4),
        Worst("a large bushy tree", lambda d, n: swapped_after(d, n, n - 2, "balanced"), 10**4),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "left_to_right", "open_range"],
    techniques={"left_to_right": ["depth-first search"], "open_range": ["depth-first search"]},
    follow_ups=[
        FollowUp(
            "What if equal values are allowed in the right subtree?",
            """Make the floor inclusive: low <= value < high. Checking the inorder list is no
            longer enough, as it reads the same whichever side the equal value hangs on.""",
        ),
        FollowUp(
            "Two values of a valid tree were swapped. How would you find them?",
            """Read the tree in order, and note where a value is less than the one before. That
            happens once or twice. The culprits are the larger value of the first drop and the
            smaller value of the last.""",
        ),
        FollowUp(
            "How would you find the largest subtree that is a search tree?",
            """Work from the leaves up. Each call returns whether its subtree is valid, its
            size, and its least and greatest values. A parent can then check itself in O(1),
            which makes O(n) in all.""",
        ),
    ],
    related={
        "kth_smallest_element_in_a_bst": "relies on the rising order that this one checks",
        "lowest_common_ancestor_of_a_binary_search_tree": "uses the rule to skip whole subtrees",
    },
    ordinary="open_range",
    hints=Hints(
        signals="""
            The rule ties a node to whole subtrees, not just to its children. Any node could
            be the one that breaks it, even one that sits rightly under its parent. Can you
            draw such a tree?
        """,
        brute_force="""
            At each node, walk all of its left subtree and all of its right, comparing every
            value with it. On a tree that is one long branch, that is O(n²).
        """,
        insight="""
            Turn the rule round: each ancestor sets a floor or a ceiling for a node. Only
            the highest floor and the lowest ceiling matter. A depth-first search can pass
            those two down.
        """,
        invariant="""
            When you reach a node, a value satisfies all its ancestors exactly if it lies
            strictly between the floor and the ceiling that you carry.
        """,
        outline="""
            fits(node, floor, ceiling):
                an empty tree fits
                a value that is not strictly between the two does not
                the left child must fit, with this value as its ceiling
                the right child must fit, with this value as its floor
        """,
        trap="""
            The root has no limits, and any 32-bit number that you pick to mean "no limit" is
            also a value that a node may hold.
        """,
    ),
)
