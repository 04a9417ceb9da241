import re

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, List

MIN_VALUE, MAX_VALUE = -(2**31), 2**31 - 1
MAX_LENGTH = 10**4
NUMS = List(Int(MIN_VALUE, MAX_VALUE), 1, MAX_LENGTH)
COPIES = ["[_ for _ in _ if _]", "_[:]", "_.copy()", "list()", "sorted()"]


def with_zeros(dice: Dice, size: int) -> Args:
    share = dice.choice((0.2, 0.4, 0.7))
    return ([0 if dice.chance(share) else value for value in NUMS.random(dice, size + 1)],)


def zeros_in_the_middle(dice: Dice, size: int) -> Args:
    """Each zero is far from the front, and far from the next item that is not zero."""
    third = size // 3
    return (dice.ints(third, 1, 999) + [0] * (size - 2 * third) + dice.ints(third, -999, -1),)


def zeros_throughout(dice: Dice, size: int) -> Args:
    return (dice.shuffled([0] * (size // 2) + dice.ints(size - size // 2, MIN_VALUE, MAX_VALUE)),)


def assigns_to_the_name(source: str) -> bool:
    return bool(re.search(r"^\s+nums\s*=[^=]", source, re.MULTILINE))


KATA = Kata(
    number=283,
    title="Move Zeroes",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        Rearrange nums so that all of its zeros are at the back. The other items must stay in
        the order that they were in.

        Change nums itself and return nothing. Do not make a copy of the list.
    """,
    entry=Method("moveZeroes", nums=NUMS, changes="nums"),
    examples=[
        Case([7, 0, -2, 0, 0, 4], gives=[7, -2, 4, 0, 0, 0]),
        Case([5, 3], gives=[5, 3], why="With no zeros, nothing moves."),
    ],
    cases=[
        Case([0], gives=[0], why="one zero"),
        Case([1], gives=[1], why="one item that is not zero"),
        Case([0, 0, 0], gives=[0, 0, 0], why="only zeros"),
        Case([0, 0, 1], gives=[1, 0, 0], why="two zeros in a row"),
        Case([2, 1, 0, 0], gives=[2, 1, 0, 0], why="the zeros are already at the back"),
        Case([0, 3, 1, 2], gives=[3, 1, 2, 0], why="every item moves"),
        Case([4, 0, 4, 0, 4], gives=[4, 4, 4, 0, 0], why="equal items between the zeros"),
        Case([0, MAX_VALUE, -1, MIN_VALUE], gives=[MAX_VALUE, -1, MIN_VALUE, 0], why="both bounds"),
    ],
    generate=with_zeros,
    worst=[
        Worst("a long list with many zeros in the middle", zeros_in_the_middle, MAX_LENGTH),
        Worst("a long list with zeros throughout", zeros_throughout, MAX_LENGTH // 2),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "pack_then_fill", "swap_forward"],
    ordinary="swap_forward",
    techniques={"pack_then_fill": ["two pointers"], "swap_forward": ["two pointers"]},
    requests=[Request("copies", COPIES, min_items=1000)],
    source_patterns={"rebinds_the_name": assigns_to_the_name},
    follow_ups=[
        FollowUp(
            "How would you write to the list as seldom as possible?",
            """Pack the other items and then fill with zeros, but skip any write that would leave
            a place as it is. Each place that must change is then written exactly once.""",
        ),
        FollowUp(
            "What if the order of the other items did not matter?",
            """Work from both ends. Find a zero from the left and another item from the right,
            and swap them. That is at most one swap for each zero.""",
        ),
    ],
    related={
        "remove_element": "the same packing, where the back may hold anything",
        "sort_colors": "three groups, with no order to keep",
    },
    # LeetCode accepts O(n²), which can need several seconds. It gets a note on its speed instead.
    time_limit=10.0,
    hints=Hints(
        signals="""
            There is no room for a second list, and the zeros are all alike. So think about the
            other items: when you first see one, can you say where it will end up?
        """,
        brute_force="""
            Remove each zero and append it again. Every removal searches from the front and
            shifts all that follows, so this takes O(n²) time.
        """,
        insight="""
            An item that is not zero belongs just after the last such item that you placed. Use
            two pointers: one reads every item, and the other marks the next place to fill.
        """,
        invariant="""
            Before the writer are the items other than zero that you have read, in their order.
            From the writer up to just before the reader, there are only zeros.
        """,
        outline="""
            write = 0
            for each index read:
                if the item there is not zero:
                    swap it with the item at write
                    move write on
        """,
        trap="""
            Deleting from a list while you walk along it skips the item that slides into the gap.
            And nums = ... only renames: the caller's list stays as it was.
        """,
    ),
)
