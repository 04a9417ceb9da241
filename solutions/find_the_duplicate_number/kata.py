from collections import Counter

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int, List

MOST = 10**5


def one_repeats(nums: list[int]) -> bool:
    return sum(count > 1 for count in Counter(nums).values()) == 1


def with_copies(dice: Dice, n: int, copies: int) -> Args:
    repeated, *others = dice.distinct(n + 2 - copies, 1, n)
    return (dice.shuffled([repeated] * copies + others),)


def any_copies(dice: Dice, size: int) -> Args:
    n = size + 2
    return with_copies(dice, n, dice.choice((2, 2, 3, dice.randint(2, n + 1))))


def large_and_late(dice: Dice, size: int) -> Args:
    """A search from the front, or from 1 upwards, meets the answer near its end."""
    repeated = size - size // 20
    others = dice.shuffled([value for value in range(1, size + 1) if value != repeated])
    return ([*others, repeated, repeated],)


def one_long_loop(dice: Dice, size: int) -> Args:
    """Read as links, the items lead through every index. The two copies are far apart."""
    return ([*range(1, size + 1), size // 2],)


KATA = Kata(
    number=287,
    title="Find the Duplicate Number",
    difficulty="medium",
    pattern="linked list",
    statement="""
        nums has n + 1 items, each from 1 to n, so some value must occur more than once. Exactly
        one does, though it may occur many times. Return that value.

        Do it without changing nums, and with O(1) extra space.
    """,
    entry=Method("findDuplicate", nums=List(Int(1, MOST), 2, MOST + 1), returns=Int()),
    rules=[
        Rule("each item is less than the length of nums", lambda nums: max(nums) < len(nums)),
        Rule("exactly one value occurs more than once", one_repeats),
    ],
    examples=[
        Case([2, 5, 4, 1, 3, 4], gives=4),
        Case([2, 4, 2, 2, 1], gives=2, why="2 occurs three times, and 3 does not occur."),
    ],
    cases=[
        Case([1, 1], gives=1, why="the shortest list"),
        Case([2, 1, 2], gives=2, why="the greatest value, at both ends"),
        Case([1, 1, 2, 3], gives=1, why="the least value, and an item that is its own index"),
        Case([4] * 5, gives=4, why="all items are equal"),
        Case([1, 3, 3, 3, 5, 6, 7, 2], gives=3, why="three copies, side by side"),
    ],
    generate=any_copies,
    worst=[
        Worst("a long list whose repeat comes late", large_and_late, 50_000),
        Worst("the longest list, nearly in order", one_long_loop, MOST),
        Worst("a long list with many copies", lambda d, n: with_copies(d, n, 2 + n // 3), 5000),
    ],
    growth=Growth("the number of items", "n"),
    target="O(n) time and O(1) space, for n + 1 items",
    approaches=["brute_force", "seen_set", "search_the_values", "count_each_bit", "floyd"],
    techniques={
        "seen_set": ["hashing"],
        "search_the_values": ["binary search"],
        "count_each_bit": ["bits"],
        "floyd": ["two pointers"],
    },
    ordinary="floyd",
    requests=[Request("changes_nums", ["nums.sort()", "nums[_] = _"])],
    related={
        "linked_list_cycle": "the first phase, on real nodes",
        "missing_number": "where a sum does work, as no value repeats",
        "contains_duplicate": "with no limit on the values or on space",
    },
    follow_ups=[
        FollowUp(
            "Why must some value repeat?",
            """There are n + 1 items and only n values for them to take. If each value were used
            at most once, there could be only n items. This is the pigeonhole principle.""",
        ),
        FollowUp(
            "What if you may change nums?",
            """For each value v, make the item at index v negative, reading values through abs.
            Finding it negative already means that v has been seen. That is O(n) time and O(1)
            space. Sorting and comparing neighbours also works, in O(n log n).""",
        ),
    ],
    hints=Hints(
        signals="""
            You may neither change nums nor keep a record of what you have seen, so
            something else must be special. Compare the range of the values with the length
            of the list.
        """,
        brute_force="""
            Compare every pair of items. That keeps to the rules, but it is O(n²): five billion
            comparisons for 100,000 items.
        """,
        insight="""
            Start at index 0, and keep going to the index that the current item names. The
            walk must run into a loop. Two different items lead to the place where it
            enters, so that index is the repeated value. Slow and fast pointers find that
            place with no memory.
        """,
        invariant="""
            A pointer at double speed meets a slow one inside the loop. From there, the entrance
            is as many steps away as it is from index 0, give or take whole laps.
        """,
        outline="""
            start slow and fast at index 0
            move slow one step and fast two, until they meet
            put one of them back at index 0
            move both one step at a time, until they meet again
            that index is the answer
        """,
        trap="""
            The first meeting is somewhere in the loop, and need not be at its entrance. Also,
            the two start out equal, so move them before you compare them.
        """,
    ),
)
