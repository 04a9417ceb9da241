from harness.generators.long_lists import (
    FALLING,
    SCATTERED,
    long_lists,
)
from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Request,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

MOST = 300
NUMS = List(Int(0, 2), 1, MOST)


def mixed(dice: Dice, size: int) -> Args:
    colours = dice.choice(((0, 1, 2),) * 5 + ((0, 1), (0, 2), (1, 2)))
    return (dice.choices(colours, k=size + dice.randint(0, 2)),)


KATA = Kata(
    number=75,
    title="Sort Colors",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Each item of nums stands for a colour: 0, 1 or 2. Rearrange nums so that all the 0s come
        first, then all the 1s, and then all the 2s.

        Change nums itself and return nothing. Do not use a built-in sort. Once that works, try
        to do it in one pass with O(1) extra space.
    """,
    entry=Method("sortColors", nums=NUMS, changes="nums"),
    examples=[
        Case([1, 2, 0, 1, 0], gives=[0, 0, 1, 1, 2]),
        Case([2, 2, 0], gives=[0, 2, 2], why="A colour may be missing."),
    ],
    cases=[
        *(Case([colour], gives=[colour], why="one item") for colour in range(3)),
        *(Case([colour] * 3, gives=[colour] * 3, why="one colour") for colour in range(3)),
        Case([1, 0], gives=[0, 1], why="no 2"),
        Case([2, 1], gives=[1, 2], why="no 0"),
        Case([0, 1, 2], gives=[0, 1, 2], why="already in order"),
        Case([2, 1, 0], gives=[0, 1, 2], why="backwards"),
        Case([1, 2, 0], gives=[0, 1, 2], why="a 0 behind a 2"),
        Case([2, 1, 2], gives=[1, 2, 2], why="a 2 at each end"),
    ],
    generate=mixed,
    worst=long_lists(NUMS, SCATTERED, FALLING),
    growth=Growth("the length of nums", "n", beyond=20_000),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "counting_sort", "dutch_flag"],
    techniques={"counting_sort": ["sorting"], "dutch_flag": ["two pointers"]},
    ordinary="dutch_flag",
    requests=[Request("built_in_sort", ["sorted()", "_.sort()"], min_items=10)],
    follow_ups=[
        FollowUp(
            "What if there are k colours?",
            """Count each colour and write them back in order, in O(n + k) time and O(k) space.
            Or split the items around the middle colour and repeat on both sides, in O(n log k)
            time.""",
        ),
        FollowUp(
            "Do items of one colour keep their order?",
            """Not with swaps, which jump items over others. If that matters, count the colours
            to find where each one starts, and copy the items to their places in a second list.""",
        ),
        FollowUp(
            "Where else is this three-way split used?",
            """In quicksort and quickselect, with less than, equal to and greater than the
            pivot as the colours. The equal items are finished at once, so many repeats no
            longer make it quadratic.""",
        ),
    ],
    related={
        "remove_element": "the same split, into two groups",
        "top_k_frequent_elements": "also orders things without comparing them",
    },
    hints=Hints(
        signals="""
            There are only three values, so a general sort does more than is needed. As soon as
            you see an item, what do you know about where it belongs?
        """,
        brute_force="""
            Any hand-written sort works, such as moving the smallest remaining item to the front
            again and again, in O(n²). Counting the colours and writing them back is O(n), but
            takes two passes.
        """,
        insight="""
            Grow a block of 0s from the left end, and a block of 2s from the right end. Swap
            each 0 or 2 that you meet onto its block. The 1s are left in between.
        """,
        invariant="""
            All before low is 0. From low up to just before mid, all is 1. All after high is 2.
            The items from mid to high have not been looked at.
        """,
        outline="""
            low = mid = the first index, high = the last
            while mid has not passed high, look at the item at mid:
                0: swap it with the item at low, and move both on
                1: move mid on
                2: swap it with the item at high, and move high back
        """,
        trap="""
            The item that a swap brings from the right has not been looked at, so mid must stay
            for it. The item at high is unread too: the loop must run when mid equals high.
        """,
    ),
)
