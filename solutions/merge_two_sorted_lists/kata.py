from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, LinkedList

MOST = 50
SORTED = LinkedList(Int(-100, 100), 0, MOST, ascending=True)


def dealt(dice: Dice, size: int) -> Args:
    """One sorted run dealt into two hands, often unevenly, so either may run out early."""
    values = sorted(SORTED.random(dice, size) + SORTED.random(dice, size))
    share = dice.choice((0.15, 0.5, 0.5, 0.5, 0.85))
    list1: list[int] = []
    list2: list[int] = []
    for value in values:
        (list1 if dice.chance(share) else list2).append(value)
    return list1[:MOST], list2[:MOST]


def taking_turns(dice: Dice, size: int) -> Args:
    values = sorted(dice.distinct(2 * size, -100, max(100, 2 * size - 100)))
    return values[::2], values[1::2]


def one_after_the_other(dice: Dice, size: int) -> Args:
    return sorted(dice.ints(size, -100, -1)), sorted(dice.ints(size, 0, 100))


KATA = Kata(
    number=21,
    title="Merge Two Sorted Lists",
    difficulty="easy",
    pattern="linked list",
    statement="""
        list1 and list2 are the first nodes of two chains. Along each chain the values never
        go down, and an empty chain is None.

        Combine them into one chain whose values never go down either, and return its first
        node. Every value is kept, repeats included. You may relink the nodes you are given.
    """,
    entry=Method("mergeTwoLists", list1=SORTED, list2=SORTED, returns=LinkedList()),
    examples=[
        Case([2, 6, 7], [3, 6, 9, 12], gives=[2, 3, 6, 6, 7, 9, 12], why="Both 6s are kept."),
        Case([-4, 8], [], gives=[-4, 8], why="list2 adds nothing."),
    ],
    cases=[
        Case([], [], gives=[], why="both are empty"),
        Case([], [0, 5], gives=[0, 5], why="the first is empty"),
        Case([0], [0], gives=[0, 0], why="zero is a value"),
        Case([9], [1, 2, 3], gives=[1, 2, 3, 9], why="the second goes wholly in front"),
        Case([1], [7, 8, 9], gives=[1, 7, 8, 9], why="the first runs out at once"),
        Case([-10, -2, 9], [-1, 10], gives=[-10, -2, -1, 9, 10], why="signs and widths differ"),
        Case([100, 100], [-100], gives=[-100, 100, 100], why="the largest value is left over"),
        Case([-100], [-100, 100], gives=[-100, -100, 100], why="both ends of the range"),
    ],
    generate=dealt,
    max_random_size=MOST,
    worst=[
        Worst("two full lists that take turns", taking_turns, MOST),
        Worst("two full lists, the first all smaller", one_after_the_other, MOST),
        Worst(
            "two full lists, the second all smaller",
            lambda d, n: one_after_the_other(d, n)[::-1],
            MOST,
        ),
        Worst("two full lists of one value", lambda d, n: ([100] * n, [100] * n), MOST),
    ],
    growth=Growth("the number of nodes in each list", "n", beyond=5000),
    target="O(m + n) time and O(1) space, for lists of m and n nodes",
    approaches=["brute_force", "recursive", "dummy_head"],
    techniques={"recursive": ["linked list"], "dummy_head": ["two pointers", "linked list"]},
    follow_ups=[
        FollowUp(
            "How would you merge k sorted lists?",
            """Keep the k front nodes in a heap and always take the smallest, or merge the lists
            in pairs, round after round. Either takes O(N log k) time for N nodes in all.""",
        ),
        FollowUp(
            "How would you use this to sort a linked list?",
            """That is merge sort. Cut the list at its middle, sort each half, and merge them.
            It takes O(n log n) time for n nodes, and O(log n) space for the calls.""",
        ),
        FollowUp(
            "What if the two lists must be left as they are?",
            """Walk them in the same way, but hang a copy of each node on the result. The
            leftover nodes must be copied too, or the result would share them. The copies take
            O(m + n) space.""",
        ),
    ],
    related={
        "merge_k_sorted_lists": "the same merge, with many fronts to choose from",
        "reorder_list": "ends by joining two lists, by turns and not by value",
    },
    ordinary="dummy_head",
    hints=Hints(
        signals="""
            Both chains are in order already, and each can be read only from its front. You
            may reuse their nodes. Think about how much work that order saves you.
        """,
        brute_force="""
            Copy the values of both lists into an array, sort it, and build a third list. That
            takes O(n log n) time and O(n) space, and wastes the order that you were given.
        """,
        insight="""
            The smallest value not yet placed is at the front of one list or the other. One
            comparison settles which node comes next. So walk two pointers, one along each
            linked list.
        """,
        invariant="""
            The merged part is sorted, you hold its last node, and nothing left in either list
            is smaller than that node.
        """,
        outline="""
            start the result with a placeholder node
            while both lists have nodes:
                hang the smaller front node on the result's end
                step past it, in its list and in the result
            hang whatever is left on the end
            answer with the node after the placeholder
        """,
        trap="""
            The comparing stops as soon as one list runs out. The other may still hold many
            nodes, or all that it began with.
        """,
    ),
)
