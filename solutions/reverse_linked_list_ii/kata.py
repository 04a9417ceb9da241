from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, LinkedList

HEAD = LinkedList(Int(-500, 500), 1, 500)
POSITION = Int(1, 500)


def any_stretch(dice: Dice, size: int) -> Args:
    """Repeated values can hide a node that is out of place, so half the lists have none."""
    values = HEAD.random(dice, size) if dice.chance(0.5) else dice.distinct(size + 1, -size, size)
    return values, *sorted(dice.ints(2, 1, len(values)))


def middle_half(dice: Dice, size: int) -> Args:
    return dice.ints(size, -500, 500), 1 + size // 4, size - size // 4


KATA = Kata(
    number=92,
    title="Reverse Linked List II",
    difficulty="medium",
    pattern="linked list",
    statement="""
        Number the nodes of the chain that starts at head from 1. Reverse the order of the nodes
        from position left to position right, both included, and leave the others where they
        are.

        Return the head of the resulting chain. Try to do it in one pass.
    """,
    entry=Method("reverseBetween", head=HEAD, left=POSITION, right=POSITION, returns=LinkedList()),
    rules=[
        Rule("left ≤ right ≤ nodes in head", lambda head, left, right: left <= right <= len(head)),
    ],
    examples=[
        Case([7, 3, 9, 4, 8, 6], 3, 5, gives=[7, 3, 8, 4, 9, 6], why="9, 4, 8 is turned round."),
        Case([7, 3, 9], 1, 2, gives=[3, 7, 9], why="The chain has a new head."),
    ],
    cases=[
        Case([0], 1, 1, gives=[0], why="one node"),
        Case([-500, 500], 1, 2, gives=[500, -500], why="the whole list"),
        Case([4, 5, 6], 2, 2, gives=[4, 5, 6], why="a stretch of one node"),
        Case([4, 5, 6], 3, 3, gives=[4, 5, 6], why="the last node alone"),
        Case([4, 5, 6, 7], 2, 4, gives=[4, 7, 6, 5], why="the stretch runs to the end"),
        Case([2, 3, 1, 4], 2, 3, gives=[2, 1, 3, 4], why="values that look like positions"),
    ],
    generate=any_stretch,
    worst=[
        Worst("a long stretch of a long list", middle_half, 500),
        Worst("the whole of a long list", lambda d, n: (d.ints(n, -500, 500), 1, n), 500),
        Worst("the far end of a long list", lambda d, n: (d.ints(n, -500, 500), n - 1, n), 500),
    ],
    growth=Growth("the number of nodes", "n", beyond=20_000),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["array_of_nodes", "reverse_and_reconnect", "move_to_the_front"],
    techniques={
        "array_of_nodes": ["linked list"],
        "reverse_and_reconnect": ["linked list", "two pointers"],
        "move_to_the_front": ["linked list"],
    },
    ordinary="reverse_and_reconnect",
    related={
        "reverse_linked_list": "the same reversal, with no ends to join",
        "reverse_nodes_in_k_group": "this, once for each group",
    },
    follow_ups=[
        FollowUp(
            "Why not just swap the values?",
            """It gives the same printed list. But a node may carry much more than one number,
            and other code may hold references to it, so interviewers expect the links to
            change.""",
        ),
        FollowUp(
            "How would you do it by recursion?",
            """While left is above 1, keep the head and recurse on the rest with both positions
            lowered by 1. Then reverse the first right nodes, remembering the node after them
            for the old head to point at. It needs O(n) space for the calls.""",
        ),
    ],
    hints=Hints(
        signals="""
            The chain falls into three parts, and only the middle one changes inside. Draw it,
            and mark the two links that cross from one part to the next.
        """,
        brute_force="""
            Put the nodes in an array, reverse that slice, and link them all up again. It takes
            O(n) extra space.
        """,
        insight="""
            Reverse the stretch as you would a whole list, but for a fixed number of steps. Its
            old first node ends up last, and the node before the stretch still points at it.
        """,
        invariant="""
            During the reversal, one pointer heads the nodes that are turned round and another
            heads those still untouched. The node before the stretch does not move.
        """,
        outline="""
            put a dummy node before the head
            walk to the node before position left
            turn round right - left + 1 links
            point the old first node of the stretch at what follows it
            point the node before the stretch at its new first node
        """,
        trap="""
            When left is 1 there is no node before the stretch, and the old head is no longer
            the node to return.
        """,
    ),
)
