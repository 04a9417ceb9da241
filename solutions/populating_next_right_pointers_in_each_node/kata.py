from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Levels, NextLevels, NextTree

BOUND = 1000
MAX_NODES = 2**12 - 1
VALUE = Int(-BOUND, BOUND)


def is_perfect(root: Levels) -> bool:
    return None not in root and (len(root) + 1).bit_count() == 1


def small_tree(dice: Dice, size: int) -> Args:
    height = dice.randint(1, 1 + size.bit_length())
    return ([VALUE.random(dice, size) for _ in range(2**height - 1)],)


def large_tree(dice: Dice, size: int) -> Args:
    """Returns the largest perfect tree that has no more than `size` nodes."""
    height = (size + 1).bit_length() - 1
    return (dice.ints(2**height - 1, -BOUND, BOUND),)


KATA = Kata(
    number=116,
    title="Populating Next Right Pointers in Each Node",
    difficulty="medium",
    pattern="trees",
    statement="""
        The binary tree at root is perfect: each level is full, down to the last. Besides left
        and right, every node has a link called next, which is None to begin with.

        Point each node's next at the node just to its right on the same level. The last node of
        a level keeps None. Return root.

        The output is written by following next from the first node of each level, with "#"
        where it comes to None.
    """,
    entry=Method("connect", root=NextTree(VALUE, 0, MAX_NODES), returns=NextLevels()),
    rules=[Rule("every level of the tree is full", is_perfect)],
    examples=[
        Case(
            [8, 3, 6, 9, 2, 5, 4],
            gives=[8, "#", 3, 6, "#", 9, 2, 5, 4, "#"],
            why="2 points at 5, though they have different parents.",
        ),
        Case([], gives=[], why="There are no nodes to link."),
    ],
    cases=[
        Case([0], gives=[0, "#"], why="one node"),
        Case([0] * 7, why="every value is zero"),
        Case([-1, -BOUND, BOUND], why="both ends of the range"),
        Case([*range(1, 16)], why="neighbours whose grandparents differ"),
        Case([*range(1, 32)], why="five levels"),
    ],
    generate=small_tree,
    max_random_size=20,
    worst=[Worst("the largest tree", large_tree, MAX_NODES)],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["level_lists", "walk_the_level_above"],
    ordinary="walk_the_level_above",
    techniques={
        "level_lists": ["trees", "breadth-first search"],
        "walk_the_level_above": ["trees", "linked list"],
    },
    related={
        "binary_tree_level_order_traversal": "the same levels, as lists",
        "binary_tree_right_side_view": "the nodes whose next stays None",
    },
    follow_ups=[
        FollowUp(
            "What if the tree is not perfect?",
            """A neighbour may then be many parents away. Still walk the level above by next, but
            append each child that you meet to a list that starts at a dummy node. The dummy's
            next is where the level below begins. That is O(1) space too.""",
        ),
        FollowUp(
            "How would you do it by recursion?",
            """Link a node's two children, and link its right child to the left child of its
            next. Then recurse into both. The calls take O(log n) space, as the tree is
            perfect.""",
        ),
    ],
    hints=Hints(
        signals="""
            Two children of one parent are easy to link. The hard pairs have different parents.
            How are those two parents related?
        """,
        brute_force="""
            Put the nodes of each level in a list, and link each to the one after it. That is
            O(n) time, but the last level takes O(n) space.
        """,
        insight="""
            A level that is finished is a linked list. Walk along it by next, and link the level
            below as you go.
        """,
        invariant="""
            When you start on a level, all its own next links are in place. So from any node on
            it you can reach the neighbour's children.
        """,
        outline="""
            start with root as the first node of the level
            while that node has children:
                for each node along the level:
                    link its left child to its right child
                    if it has a next: link its right child to the left child of that
                go down to the first node's left child
            return root
        """,
        trap="""
            The tree may be empty, and the last node of a level has no neighbour. Keep hold of
            root, since you must return it.
        """,
    ),
)
