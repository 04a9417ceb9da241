from harness.problem import Args, Case, FollowUp, Growth, Hints, JoinedLists, Kata, Rule, Worst
from harness.shapes import Dice, Int, List
from harness.text import between

MAX_VALUE = 10**5
MAX_NODES = 3 * 10**4
VALUE = Int(1, MAX_VALUE)
PART = List(VALUE, 0, MAX_NODES)


def have_legal_lengths(shared: list[int], *own_parts: list[int]) -> bool:
    return all(1 <= len(own) + len(shared) <= MAX_NODES for own in own_parts)


def often_alike_before_they_meet(dice: Dice, size: int) -> Args:
    shared = PART.random(dice, size // 2 + 1) if dice.chance(0.75) else []
    alike = PART.random(dice, 2) if dice.chance(0.4) else []
    return shared, PART.random(dice, size) + alike, PART.random(dice, size) + alike


def never_meeting(dice: Dice, size: int) -> Args:
    """Their lengths share no factor, so pointers that go round their own lists take longest."""
    return [], dice.ints(size, 1, MAX_VALUE), dice.ints(size - 1, 1, MAX_VALUE)


def meeting_late(dice: Dice, size: int) -> Args:
    shared = 1 + size // 10
    return [7] * shared, [7] * (size // 2), [7] * (size - shared)


# A case is the shared nodes, then those that only listA has, and those that only listB has.
KATA = Kata(
    number=160,
    title="Intersection of Two Linked Lists",
    difficulty="easy",
    pattern="linked list",
    statement="""
        The linked lists at headA and headB may run into each other: from some node on, they
        then consist of the very same nodes. Return the first node that is in both, or None if
        there is none. Different nodes may hold the same value. Neither list has a cycle, and
        you must leave both as you found them.

        An input is written as the values of listA and listB. skipA and skipB say how many nodes
        each has before the first shared one, and intersectVal is that node's value, or 0 if
        nothing is shared. Your method gets only the two heads. The output names your node by
        its index.
    """,
    entry=JoinedLists("getIntersectionNode", VALUE, MAX_NODES),
    rules=[Rule(between(1, "nodes in each list", MAX_NODES), have_legal_lengths)],
    examples=[
        Case(
            [6, 2],
            [9, 3],
            [5, 7, 3],
            gives="Intersected at listA[2]",
            why="They meet at the 6. The two 3s are different nodes.",
        ),
        Case([], [4, 8], [4, 8], gives="No intersection", why="They only look alike."),
    ],
    cases=[
        Case([1], [], [], gives="Intersected at listA[0]", why="one node is both lists"),
        Case([], [1], [1], gives="No intersection", why="two equal nodes"),
        Case([2, 3], [], [1], gives="Intersected at listA[0]", why="listA is the end of listB"),
        Case([2, 3], [1], [], gives="Intersected at listA[1]", why="listB is the end of listA"),
        Case([5], [1, 2, 3, 4], [6], gives="Intersected at listA[4]", why="only the last node"),
        Case([MAX_VALUE, 1], [MAX_VALUE], [1, 1], why="both ends of the range"),
    ],
    generate=often_alike_before_they_meet,
    # Little but three lengths can vary, and the random cases cover the short ones.
    search_effort=0.4,
    worst=[
        Worst("two long lists that never meet", never_meeting, MAX_NODES),
        Worst("two long lists of one value", meeting_late, 5000),
    ],
    growth=Growth("the length of each list", "n"),
    target="O(m + n) time and O(1) space, for lists of m and n nodes",
    approaches=["brute_force", "node_set", "switch_lists"],
    ordinary="switch_lists",
    techniques={"node_set": ["hashing"], "switch_lists": ["linked list", "two pointers"]},
    related={
        "linked_list_cycle": "also asks about nodes, and not their values",
        "lowest_common_ancestor_of_a_binary_tree_iii": "the same problem, with parent for next",
    },
    follow_ups=[
        FollowUp(
            "How would you only tell whether they meet?",
            """Walk each list to its last node. Lists that meet never part again, so they meet
            exactly when that is the same node.""",
        ),
        FollowUp(
            "Is there another way with O(1) space?",
            """Count both lists. Move along the longer one by the difference, and then move along
            both in step until the pointers are on the same node.""",
        ),
        FollowUp(
            "What if the lists may have cycles?",
            """Find where each one's cycle begins. If only one has a cycle, they do not meet. If
            both begin at the same node, treat that as the end of both. Otherwise they meet only
            if one lap from the first beginning passes the second.""",
        ),
    ],
    hints=Hints(
        signals="""
            Once the lists meet, they stay together to the end. So the node is equally far from
            the end of both, though not from their heads.
        """,
        brute_force="""
            For each node of one list, walk the whole of the other: O(mn). A set of the first
            list's nodes makes that O(m + n), with O(m) space.
        """,
        insight="""
            Use two pointers, and give them routes of equal length. One walks A and then B, and
            the other walks B and then A.
        """,
        invariant="""
            The pointers have always taken equally many steps, so they have equally many left.
            Both routes end in the shared nodes, if there are any.
        """,
        outline="""
            put a pointer on each head
            while they are not on the same node:
                move each one on, or to the other list's head if it is None
            return where they are
        """,
        trap="""
            Compare nodes, not values. And let each pointer reach None before it switches, or
            lists that never meet will keep you going for ever.
        """,
    ),
)
