from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, LinkedList

MOST = 5 * 10**4
HEAD = LinkedList(Int(1, 1000), 1, MOST)


def often_unrepeated(dice: Dice, size: int) -> Args:
    """Repeated values can hide a node that is out of place."""
    values = HEAD.random(dice, size)
    return (dice.distinct(len(values), 1, 2 * size + 1) if dice.chance(0.5) else values,)


def any_values(dice: Dice, size: int) -> Args:
    return (dice.ints(size, 1, 1000),)


KATA = Kata(
    number=143,
    title="Reorder List",
    difficulty="medium",
    pattern="linked list",
    statement="""
        Rearrange the chain that starts at head so that it draws on its two ends by turns:
        the first node, the last, the second, the second to last, and so on, until each node
        has been used once.

        Work in place and return nothing: the chain is read from head afterwards. Change only
        the links: every node must keep its value.
    """,
    entry=Method("reorderList", head=HEAD, changes="head"),
    examples=[
        Case([10, 20, 30, 40, 50, 60], gives=[10, 60, 20, 50, 30, 40]),
        Case([8, 3, 6, 1, 7], gives=[8, 7, 3, 1, 6], why="The middle node, 6, ends up last."),
    ],
    cases=[
        Case([4], gives=[4], why="one node"),
        Case([9, 2], gives=[9, 2], why="two nodes stay as they are"),
        Case([1000, 1, 500], gives=[1000, 500, 1], why="the shortest list that changes"),
        Case([5, 1, 2, 5], gives=[5, 5, 1, 2], why="the two ends have equal values"),
        Case([3, 3, 3, 3, 3], gives=[3, 3, 3, 3, 3], why="all values are equal"),
    ],
    generate=often_unrepeated,
    worst=[
        Worst("a long list", any_values, MOST),
        Worst("a long list, one node shorter", any_values, MOST - 1),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["brute_force", "both_ends", "split_reverse_weave"],
    techniques={"both_ends": ["queue"], "split_reverse_weave": ["linked list", "two pointers"]},
    requests=[Request("changes_values", ["_.val = _"])],
    follow_ups=[
        FollowUp(
            "How would you check that a list is a palindrome, in O(1) space?",
            """Find the middle and reverse the back half, as here. Then walk the two halves
            together and compare their values. Reverse the back half again afterwards, to leave
            the list as it was.""",
        ),
        FollowUp(
            "How would you undo the reordering?",
            """Deal the nodes by turns into two lists. The first is the old front half. Reverse
            the second and hang it on the end of the first. That is O(n) time and O(1)
            space.""",
        ),
        FollowUp(
            "What if the list is doubly linked?",
            """Nothing needs reversing. Walk one pointer from the head and one back from the
            tail, relinking as you go, until they meet. Remember to set each prev as well as
            each next.""",
        ),
    ],
    related={
        "reverse_linked_list": "one of the three stages, on its own",
        "linked_list_cycle": "the same slow and fast pointers",
        "merge_two_sorted_lists": "joining two lists, by value and not by turns",
    },
    ordinary="split_reverse_weave",
    hints=Hints(
        signals="""
            Every other node comes from the back, moving backwards, and the links lead only
            forwards. With 50,000 nodes, there is time for only a few passes.
        """,
        brute_force="""
            After each front node, walk to the tail, unhook it and put it there. That is O(n²):
            over 600 million steps for 50,000 nodes. An array of the nodes saves the walking,
            for O(n) space.
        """,
        insight="""
            Look at every other node of the answer. One strand is the front half as it was,
            and the other is the back half turned round. So split the linked list at its
            middle, which slow and fast pointers find, and reverse the back half.
        """,
        invariant="""
            While you weave, the two halves are separate lists that each end in None, and the
            front half has as many nodes left as the back half, or one more.
        """,
        outline="""
            find the last node of the front half, with a slow and a fast pointer
            cut the list after it
            reverse the back half
            while the back half has nodes:
                put its first node after the current front node
                move on to the next front node
        """,
        trap="""
            The node that ends up last came from the middle, where it had a successor. If it
            keeps that link, the list goes round for ever.
        """,
    ),
)
