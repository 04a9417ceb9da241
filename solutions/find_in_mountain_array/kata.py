from itertools import pairwise

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Mountain

BOUND = 10**9
LONGEST = 10**4
VALUE = Int(0, BOUND)
SAMPLE = [2, 6, 11, 15, 9, 6, 1]


def is_mountain(target: int, values: list[int]) -> bool:
    peak = values.index(max(values))
    slopes = values[: peak + 1], values[peak:][::-1]
    return all(len(slope) > 1 and all(a < b for a, b in pairwise(slope)) for slope in slopes)


def mountain(dice: Dice, up: int, down: int, top: int) -> list[int]:
    """`up` values before the peak and `down` after it. With a low top, many are on both sides."""
    return [
        *sorted(dice.distinct(up, 0, top - 1)),
        top,
        *sorted(dice.distinct(down, 0, top - 1), reverse=True),
    ]


def on_or_beside_an_item(dice: Dice, size: int) -> Args:
    up, down = dice.ints(2, 1, size + 1)
    values = mountain(dice, up, down, dice.choice((size + 2, 3 * size, 3 * size, BOUND)))
    target = dice.choice(values) + dice.choice((0, 0, 0, -1, 1))
    return max(0, min(BOUND, target)), values


def long_slopes(dice: Dice, size: int, share_up: float, index: int) -> Args:
    up = max(1, int(share_up * (size - 2)))
    values = mountain(dice, up, max(1, size - 1 - up), BOUND)
    return values[index], values


def target_missing(dice: Dice, size: int) -> Args:
    target, values = long_slopes(dice, size, 0.7, size // 3)
    return target + 1, values


KATA = Kata(
    number=1095,
    title="Find in Mountain Array",
    difficulty="hard",
    pattern="binary search",
    statement="""
        A mountain is a list of numbers that strictly rises to a peak and then strictly falls.
        The peak is neither its first item nor its last. You cannot read the list directly.
        mountainArr offers two methods:

            length()    returns the number of items.
            get(index)  returns the item at that index, counting from 0.

        Return the lowest index at which the item equals target, or -1 if there is none. You may
        call get at most 100 times. The examples write mountainArr as a list.
    """,
    entry=Method(
        "findInMountainArray",
        target=VALUE,
        mountainArr=Mountain(VALUE, 3, LONGEST, max_gets=100),
        returns=Int(),
    ),
    rules=[Rule("mountainArr strictly rises, and then strictly falls", is_mountain)],
    examples=[
        Case(6, SAMPLE, gives=1, why="6 is at indices 1 and 5, and the lower one is wanted."),
        Case(9, SAMPLE, gives=4, why="9 is only on the way down."),
        Case(7, SAMPLE, gives=-1, why="No item is 7."),
    ],
    cases=[
        # The shortest mountain and two lopsided ones, with the target on and between all items.
        *(
            Case(target, values)
            for values in ([1, 5, 3], [1, 8, 7, 5, 3], [3, 5, 7, 8, 1])
            for target in range(max(values) + 2)
        ),
        Case(0, [0, BOUND, 0], gives=0, why="the target at both ends"),
        Case(BOUND, [0, BOUND, 0], gives=1, why="the highest peak"),
        *(
            Case(target, [*range(1, 60), *range(120, 60, -1)], why="too long to read in full")
            for target in (0, 60, 61)
        ),
    ],
    generate=on_or_beside_an_item,
    worst=[
        Worst("a long mountain without the target", target_missing, LONGEST),
        Worst(
            "a long mountain with an early peak",
            lambda d, n: long_slopes(d, n, 0, 2 * n // 3),
            LONGEST,
        ),
        Worst(
            "a long mountain with a late peak", lambda d, n: long_slopes(d, n, 1, n // 3), LONGEST
        ),
    ],
    growth=Growth("the length of the mountain", "1"),
    target="O(log n) time and O(1) space, for n items",
    approaches=["brute_force", "peak_then_slopes"],
    techniques={"peak_then_slopes": ["binary search"]},
    follow_ups=[
        FollowUp(
            "How many calls does it make at most?",
            """10,000 items take at most 14 halvings. Finding the peak reads two items for each,
            and each slope reads one, so it is at most 56. Remembering the items already read
            saves a few more.""",
        ),
        FollowUp(
            "What if neighbours may be equal?",
            """Two equal neighbours do not show on which side the peak is. In a flat list, one
            higher item could be anywhere, so no method can avoid O(n) reads at worst.""",
        ),
    ],
    related={
        "search_in_rotated_sorted_array": "also has two sorted runs that meet somewhere",
        "first_bad_version": "a boundary that is found only by asking",
    },
    ordinary="peak_then_slopes",
    hints=Hints(
        signals="""
            You have only 100 looks at 10,000 items, and target may be there twice. The list
            is not sorted, but what is it made of?
        """,
        brute_force="""
            Read the items from the left until one is target. That finds the lowest index, but
            can use 10,000 calls of the 100 allowed.
        """,
        insight="""
            Once you know the peak, there are two sorted lists to search. To find it,
            compare an item with the next one: that shows which slope you are on, and so
            which way the peak lies. That makes three binary searches in all.
        """,
        invariant="""
            In the first search, every index before low has a higher item after it, and index
            high has a lower one. So the peak is from low to high.
        """,
        outline="""
            find the peak:
                if the middle item is below the next: the peak is after the middle
                otherwise: it is at the middle or before
            search the rising slope, peak included
            if target is not there: search the falling slope, in reverse order
            answer the index found, or -1
        """,
        trap="""
            A value can be on both slopes, so the order of the two searches matters. On the way
            down, larger items are to the left. Keep what get returns, as each call counts.
        """,
    ),
)
