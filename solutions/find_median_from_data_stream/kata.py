from typing import Any

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Float, Int

BOUND = 10**5
MOST_CALLS = 5 * 10**4
NUM = Int(-BOUND, BOUND)
FIND: list[Any] = ["findMedian"]


def asking_after_each(nums: list[int], times: int = 1) -> list[list[Any]]:
    calls: list[list[Any]] = []
    for num in nums:
        calls += [["addNum", num]] + [FIND] * times
    return calls


def stream(dice: Dice, size: int) -> Args:
    """Medians are asked for seldom, always or twice running, and in any case at the end."""
    nums = [NUM.random(dice, 2 * size) for _ in range(dice.randint(size, 2 * size))]
    if dice.chance(0.2):
        nums.sort(reverse=dice.chance(0.5))
    repeats = dice.choice(((1,), (1,), (0, 1, 2), (0, 0, 0, 1)))
    calls = [call for num in nums for call in asking_after_each([num], dice.choice(repeats))]
    return (calls if calls[-1] == FIND else [*calls, FIND],)


def scattered(dice: Dice, size: int) -> Args:
    return (asking_after_each(dice.ints(size, -BOUND, BOUND)),)


def spreading(dice: Dice, size: int) -> Args:
    """Each number is the largest or the smallest so far."""
    nums = sorted(dice.ints(size, -BOUND, BOUND), key=abs)
    return (asking_after_each(nums),)


def mostly_questions(dice: Dice, size: int) -> Args:
    return (asking_after_each(dice.ints(size, 250, 270), times=49),)


def longest_stream(dice: Dice, size: int) -> Args:
    """In order, so that only a lack of room can fail here."""
    nums = sorted(dice.ints(size - 1, -BOUND, BOUND))
    return ([*(["addNum", num] for num in nums), FIND],)


KATA = Kata(
    number=295,
    title="Find Median from Data Stream",
    difficulty="hard",
    pattern="heap",
    statement="""
        Line up some numbers from smallest to largest, repeats included. Their median is the
        one in the middle or, if their count is even, the mean of the two in the middle.

        Write the class MedianFinder, which starts with no numbers and gets them one by one.

            addNum(num)   takes in one more number.
            findMedian()  returns the median of all the numbers so far.

        A median counts as right if it is within 0.00001 of the true one.
    """,
    entry=Design(
        "MedianFinder",
        Method("addNum", num=NUM),
        Method("findMedian", returns=Float()),
        max_calls=MOST_CALLS,
    ),
    rules=[Rule("the first call is addNum", lambda calls: calls[0][0] == "addNum")],
    examples=[
        Case(
            [["addNum", 9], ["addNum", 2], FIND, ["addNum", 4], FIND],
            gives=[None, None, None, 5.5, None, 4.0],
            why="Halfway between 2 and 9, and then the middle of 2, 4, 9.",
        ),
        Case(
            [["addNum", -3], ["addNum", 8], ["addNum", -3], FIND],
            gives=[None, None, None, None, -3.0],
            why="Both copies of -3 count.",
        ),
    ],
    cases=[
        Case([["addNum", 0], FIND, FIND], gives=[None, None, 0.0, 0.0], why="one number, twice"),
        Case(asking_after_each([-1, -2]), why="a half below zero"),
        Case(asking_after_each([0, 5, 0, -5, 0, 7]), why="zero in the middle"),
        Case(asking_after_each([4, 4, 4, 4, 1, 1, 1, 1, 1]), why="the median leaves a run"),
        Case(asking_after_each([BOUND, BOUND, BOUND - 1, BOUND - 1]), why="the top of the range"),
        Case(asking_after_each([-BOUND, -BOUND, BOUND, BOUND, BOUND]), why="from end to end"),
        Case(asking_after_each([100, 101, 99, -1, 102, 103]), why="around 100"),
    ],
    generate=stream,
    worst=[
        Worst("thousands of numbers, with a median after each", scattered, 15_000),
        Worst("numbers that spread ever wider", spreading, 4_000),
        Worst("many medians of numbers that repeat", mostly_questions, MOST_CALLS // 50),
        Worst("as many numbers as can come", longest_stream, MOST_CALLS),
    ],
    growth=Growth("the count of numbers added", "n"),
    target="O(log n) time to add, O(1) time to find and O(n) space, for n numbers",
    approaches=["brute_force", "sorted_list", "two_heaps"],
    techniques={"sorted_list": ["binary search"], "two_heaps": ["heap"]},
    follow_ups=[
        FollowUp(
            "What if every number is from 0 to 100?",
            """Keep 101 counts and their total. Adding raises one count. For the median, add up
            the counts from 0 until you reach the middle positions. Both take O(1) time, and the
            space is O(1).""",
        ),
        FollowUp(
            "What if only 99% of the numbers are from 0 to 100?",
            """Also count how many are below 0 and how many are above 100, and start the walk
            from the first of those counts. The middle falls within the range, so the outliers'
            values are not needed. If the 99% may not hold early in the stream, store them
            too.""",
        ),
        FollowUp(
            "What if numbers can also be removed, as in a sliding window?",
            """A heap cannot cheaply remove from its middle. Note the number as deleted, and
            discard it when it reaches a top. Balance the halves by their counts of live
            numbers, not by the lengths of the heaps.""",
        ),
    ],
    related={
        "merge_k_sorted_lists": "one heap whose contents keep changing",
        "top_k_frequent_elements": "also needs only a part of the sorted order",
    },
    ordinary="two_heaps",
    hints=Hints(
        signals="""
            Numbers keep arriving, over as many as 50,000 calls, and you are asked again and
            again for one or two places in their order, never for the whole order.
        """,
        brute_force="""
            Keep the numbers in a list, and sort it whenever the median is wanted. Each answer
            then goes over all the numbers, though only one is new since the last.
        """,
        insight="""
            Cut the numbers into a lower half and an upper half. The median needs only the
            largest of the one and the smallest of the other. The order within each half
            does not matter. So each half can be a heap.
        """,
        invariant="""
            No number in the lower half is greater than any in the upper half, and the lower
            half has as many numbers as the upper, or one more.
        """,
        outline="""
            addNum:
                put the number in the lower half
                move the largest of the lower half to the upper
                if the upper half is now the bigger one, move its smallest back
            findMedian:
                if the lower half is bigger: its largest
                else: the mean of the two numbers at the cut
        """,
        trap="""
            Halves of the right size can still hold the wrong numbers. Also, heapq gives only
            the smallest item: if you negate numbers to get the largest, each one must be
            negated again whenever it is read or moved.
        """,
    ),
)
