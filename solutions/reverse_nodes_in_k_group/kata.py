from harness.generators.arguments import with_count
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int, LinkedList

HEAD = LinkedList(Int(0, 1000), 1, 5000)


def often_several_groups(dice: Dice, size: int) -> Args:
    """Repeated values can hide a node that is out of place, so most lists have none."""
    if dice.chance(0.3):
        return with_count(HEAD)(dice, size)
    k = dice.randint(2, 2 + size // 2)
    length = k * dice.randint(1, 3) + dice.choice((0, 1, k - 1))
    return dice.distinct(length, 0, 2 * length), k


KATA = Kata(
    number=25,
    title="Reverse Nodes in k-Group",
    difficulty="hard",
    pattern="linked list",
    statement="""
        Cut the chain that starts at head into groups of k nodes, from the front. Reverse the
        order of the nodes within each group, and keep the groups in their order. If fewer than
        k nodes are left over at the end, they stay as they are.

        Return the head of the resulting chain. Change only the links: every node must keep its
        value. Try to use O(1) extra space.
    """,
    entry=Method("reverseKGroup", head=HEAD, k=Int(1, 5000), returns=LinkedList()),
    rules=[Rule("k ≤ nodes in head", lambda head, k: k <= len(head))],
    examples=[
        Case([7, 3, 9, 4, 8, 6], 2, gives=[3, 7, 4, 9, 6, 8], why="Three full groups."),
        Case([7, 3, 9, 4, 8, 6], 4, gives=[4, 9, 3, 7, 8, 6], why="8 and 6 are left over."),
    ],
    cases=[
        Case([0], 1, gives=[0], why="one node"),
        Case([5, 0, 1000], 1, gives=[5, 0, 1000], why="groups of one"),
        Case([5, 0, 1000], 3, gives=[1000, 0, 5], why="one group is the whole list"),
        Case([1, 2, 3, 4, 5, 6, 7], 3, gives=[3, 2, 1, 6, 5, 4, 7], why="one node is left over"),
        Case([4, 4, 2, 4, 4, 2], 3, gives=[2, 4, 4, 2, 4, 4], why="repeated values"),
    ],
    generate=often_several_groups,
    worst=[
        Worst("a long list in small groups", lambda d, n: (d.ints(n, 0, 1000), 2), 5000),
        Worst("a long list in one group", lambda d, n: (d.ints(n, 0, 1000), n), 5000),
        Worst(
            "a second group that falls short", lambda d, n: (d.ints(n, 0, 1000), n // 2 + 1), 2000
        ),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["array_of_nodes", "recursive", "group_by_group"],
    techniques={
        "array_of_nodes": ["linked list"],
        "recursive": ["linked list"],
        "group_by_group": ["linked list"],
    },
    ordinary="group_by_group",
    requests=[Request("changes_values", ["_.val = _"])],
    related={
        "reverse_linked_list_ii": "one such reversal, with both ends joined",
        "reverse_linked_list": "the inner loop on its own",
    },
    follow_ups=[
        FollowUp(
            "What if the short group should be reversed too?",
            """Drop the look ahead. Reverse until you have turned k nodes or the list ends, and
            join up as before.""",
        ),
        FollowUp(
            "What if the groups are counted from the end?",
            """Count the n nodes first, and step over the first n % k of them. The rest is a
            whole number of groups.""",
        ),
    ],
    hints=Hints(
        signals="""
            One small job is done many times, and the hard part is where one group meets the
            next. You also need to know that a group is full before you change it.
        """,
        brute_force="""
            Put the nodes in an array, reverse each full slice of k, and link them up again. It
            takes O(n) extra space.
        """,
        insight="""
            For each group, name four nodes: the one before it, its first, its last, and the one
            after. Once it is reversed, its old first node is the one before the next group.
        """,
        invariant="""
            Everything up to the node before the current group is in its final order, and is
            linked to the untouched rest.
        """,
        outline="""
            put a dummy node before the head, and stand on it
            repeat:
                look k nodes ahead, and stop if the list ends first
                reverse those nodes, so that they lead into the node after
                link the node that you stand on to the group's new front
                move to the group's new end
        """,
        trap="""
            The previous group still points at this group's old first node. Unless you change
            that link, all but one node of this group are lost.
        """,
    ),
)
