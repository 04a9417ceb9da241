from functools import partial

from harness.generators.iterators import Iteration
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import (
    Dice,
    Int,
    Lean,
    Levels,
    Tree,
    Truthy,
    WrittenCall,
    level_widths,
    tree_of,
    values_of,
)

MAX_NODES, MAX_VALUE, MAX_CALLS = 10**5, 10**6, 10**5
# LeetCode states no such bound, but its trees are low: it accepts a recursive generator, or lists
# joined at each node. With the bound, such code passes here too, and is told that it is slow.
MAX_TOTAL_DEPTH = 4 * 10**7
NEXT: WrittenCall = ["next"]
HAS_NEXT: WrittenCall = ["hasNext"]
NODES = Iteration(lambda root: len(values_of(root)))
DESIGN = Design(
    "BSTIterator",
    Method("next", returns=Int()),
    Method("hasNext", returns=Truthy()),
    max_calls=MAX_CALLS,
    root=Tree(Int(0, MAX_VALUE), 1, MAX_NODES, search=True),
)


def total_depth(root: Levels) -> int:
    return sum(depth * width for depth, width in enumerate(level_widths(root)))


def to_the_end(count: int) -> list[WrittenCall]:
    return [*[HAS_NEXT, NEXT] * count, HAS_NEXT][:MAX_CALLS]


def walked(lean: Lean, dice: Dice, size: int) -> Args:
    return tree_of(dice, sorted(dice.distinct(size, 0, MAX_VALUE)), lean), to_the_end(size)


KATA = Kata(
    number=173,
    title="Binary Search Tree Iterator",
    difficulty="medium",
    pattern="trees",
    statement="""
        Write the class BSTIterator, which hands out the values of a binary search tree one
        at a time, from the smallest to the largest.

            BSTIterator(root)  takes the tree.
            next()             returns the smallest value that it has not yet returned.
            hasNext()          returns whether any value is still to come.

        Aim for O(1) time on average for each call, with memory that grows only with the
        height of the tree.
    """,
    entry=DESIGN,
    rules=[
        NODES.rule(),
        Rule(
            f"the depths of the nodes add up to at most {MAX_TOTAL_DEPTH:,}",
            lambda root, calls: total_depth(root) <= MAX_TOTAL_DEPTH,
        ),
    ],
    examples=[
        Case(
            [8, 2, 11, None, 5],
            [NEXT, NEXT, HAS_NEXT, NEXT, NEXT, HAS_NEXT],
            gives=[None, 2, 5, True, 8, 11, False],
            why="5 is the right child of 2, so it comes between 2 and 8.",
        ),
        Case(
            [4],
            [HAS_NEXT, HAS_NEXT, NEXT, HAS_NEXT],
            gives=[None, True, True, 4, False],
            why="Asking does not use a value up.",
        ),
    ],
    cases=[
        Case([0], to_the_end(1), why="a lone zero"),
        Case([1, 0, MAX_VALUE], to_the_end(3), why="both bounds"),
        Case([1, None, 5, 4, None, 3, None, 2], to_the_end(5), why="right once, then far left"),
        Case([9, 1, None, None, 2, None, 3], to_the_end(4), why="a long way back up"),
        Case([4, 2, 6, 1, 3, 5, 7], [NEXT] * 7, why="hasNext is never called"),
    ],
    generate=NODES.generate(DESIGN),
    worst=[
        Worst("a large, uneven tree", partial(walked, "random"), 15_000),
        Worst("a long chain of left children", partial(walked, "left"), 8000),
    ],
    # Taking each value from the front of a list needs a second or two at the bounds.
    time_limit=10,
    growth=Growth("the number of nodes", "n"),
    target="O(1) time on average for each call and O(h) space, for a tree of height h",
    approaches=["brute_force", "flattened", "paused_walk"],
    ordinary="paused_walk",
    techniques={"flattened": ["trees", "depth-first search"], "paused_walk": ["stack", "trees"]},
    follow_ups=[
        FollowUp(
            "One call of next may loop many times. Why is it O(1) on average?",
            """Over the whole walk each node is pushed once and popped once, so n calls take
            O(n) steps together. A single call can take O(h).""",
        ),
        FollowUp(
            "Can it be done in O(1) space?",
            """Yes, if you may change the tree for a while. Morris's walk points the empty right
            link of each node's predecessor back at that node, in place of the stack.""",
        ),
        FollowUp(
            "How would you add prev?",
            """Keep the values handed out so far in a list, with a position in it. next takes
            from the tree only when the position is at the end of that list.""",
        ),
    ],
    related={
        "binary_tree_inorder_traversal": "the same walk, all in one go",
        "kth_smallest_element_in_a_bst": "the same walk, stopped early",
        "flatten_nested_list_iterator": "another walk that must pause after each value",
    },
    hints=Hints(
        signals="""
            The caller decides when the next value is wanted, so your work must stop and go on
            later. The memory allowed is about one path from the root. Which nodes have been
            passed, but not yet handed out?
        """,
        brute_force="""
            Search from the root for the smallest value above the last one, at O(h) for each
            call. Or list all the values at the start, which takes O(n) memory.
        """,
        insight="""
            An inorder walk gives the values in order. Keep its waiting nodes on a stack of your
            own, in place of recursion, and it can pause after any value.
        """,
        invariant="""
            The top of the stack is the next value. Below it are the ancestors that still wait,
            each with its right subtree untouched.
        """,
        outline="""
            descend(node):  push node, its left child, that one's left child, ...
            at the start:   descend(root)
            next:           pop a node, descend(its right child), return its value
            hasNext:        whether the stack holds anything
        """,
        trap="""
            The value after a node is not its right child, but the leftmost node under that
            child. And hasNext may be called twice in a row, or never.
        """,
    ),
)
