from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, LinkedList

MOST = 30
HEAD = LinkedList(Int(0, 100), 1, MOST)


def any_node_goes(dice: Dice, size: int) -> Args:
    """Different values show which node went, and repeated ones trip removal by value."""
    values = HEAD.random(dice, size)
    if dice.chance(0.5):
        values = dice.distinct(len(values), 0, 2 * size + 1)
    return values, dice.randint(1, len(values))


def unrepeated(dice: Dice, size: int) -> list[int]:
    return dice.distinct(size, 0, max(100, size))


KATA = Kata(
    number=19,
    title="Remove Nth Node From End of List",
    difficulty="medium",
    pattern="linked list",
    statement="""
        Number the nodes of the chain that starts at head backwards: the last is 1, the one
        before it is 2, and so on. Take out node number n, and leave the others in their order.

        Return the first node of what remains, or None if nothing does.
    """,
    entry=Method("removeNthFromEnd", head=HEAD, n=Int(1, MOST), returns=LinkedList()),
    rules=[Rule("n is at most the number of nodes", lambda head, n: n <= len(head))],
    examples=[
        Case([7, 3, 9, 4, 8, 6], 3, gives=[7, 3, 9, 8, 6], why="Counting back: 6, 8, then 4."),
        Case([5, 2], 2, gives=[2], why="The first node can be the one to go."),
    ],
    cases=[
        Case([6], 1, gives=[], why="the only node goes"),
        Case([5, 2], 1, gives=[5], why="the last of two goes"),
        Case([4, 8, 4, 9], 2, gives=[4, 8, 9], why="its value also comes earlier"),
        Case([9, 4, 8, 4], 3, gives=[9, 8, 4], why="its value also comes later"),
        Case([0, 0, 0], 2, gives=[0, 0], why="only one of several zeros goes"),
        Case([100, 0, 100], 3, gives=[0, 100], why="both ends of the range"),
    ],
    generate=any_node_goes,
    max_random_size=MOST,
    worst=[
        Worst("a full list that loses its first node", lambda d, n: (unrepeated(d, n), n), MOST),
        Worst(
            "a full list that loses its second node", lambda d, n: (unrepeated(d, n), n - 1), MOST
        ),
        Worst("a full list that loses its last node", lambda d, n: (unrepeated(d, n), 1), MOST),
    ],
    growth=Growth("the number of nodes", "n", beyond=5000),
    target="O(L) time and O(1) space, in one pass, for L nodes",
    approaches=["brute_force", "count_on_the_way_back", "two_passes", "fixed_gap"],
    techniques={
        "count_on_the_way_back": ["linked list"],
        "two_passes": ["linked list"],
        "fixed_gap": ["two pointers"],
    },
    follow_ups=[
        FollowUp(
            "Is one pass really faster than two?",
            """Hardly. The two pointers follow about as many links between them as two passes
            do. The gain is that you never go back to the head, and only the last n + 1 nodes
            matter at any moment, which suits a stream.""",
        ),
        FollowUp(
            "What if n may be larger than the length?",
            """The leader then runs off the end during its head start. Check for None there, and
            return the list unchanged or raise an error, as the interviewer prefers.""",
        ),
        FollowUp(
            "How would you delete a node if you were given only that node?",
            """Copy the next node's value into it, and link past the next node. That takes O(1)
            time, but cannot be done for the last node.""",
        ),
    ],
    related={
        "linked_list_cycle": "two pointers that differ in speed, not in where they start",
        "merge_two_sorted_lists": "a dummy node spares the same special case",
    },
    ordinary="fixed_gap",
    hints=Hints(
        signals="""
            The position is measured from the end, yet the chain only lets you walk from the
            front, and does not know its length. Notice too that n can be as large as the
            whole list.
        """,
        brute_force="""
            Walk once to count the nodes, work out the position from the front, and walk again
            to get there. That is linear already. Can you do it in a single walk?
        """,
        insight="""
            Give one pointer a start of n nodes, then move both at the same pace. When the
            leader runs out of list, the follower is n nodes short of the end. Two pointers
            with a fixed gap can thus measure a linked list from its end.
        """,
        invariant="""
            The leader is always n links ahead. So when it stands on the last node, the follower
            stands just before the node that has to go.
        """,
        outline="""
            put a placeholder before the head, with both pointers on it
            move the leader n times
            while the leader is not on the last node:
                move both
            link the follower past its next node
            answer with the node after the placeholder
        """,
        trap="""
            When n is the length of the list, the head itself goes. No real node comes before
            it, and the answer starts somewhere new.
        """,
    ),
)
