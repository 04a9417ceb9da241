from harness.generators.arguments import with_count
from harness.generators.long_lists import RISING, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**4
MOST = 10**5
NUMS = List(Int(-BOUND, BOUND), 1, MOST)


def halfway(dice: Dice, nums: list[int]) -> Args:
    return (len(nums) // 2,)


def mostly_equal(dice: Dice, size: int) -> Args:
    return [9, *[1] * (size - 2), -9], size // 2


KATA = Kata(
    number=215,
    title="Kth Largest Element in an Array",
    difficulty="medium",
    pattern="heap",
    statement="""
        Return the k-th largest number in nums, where the largest is the first. Repeats count
        separately: in [8, 8, 3] the second largest is 8.

        Try to do it without sorting the list.
    """,
    entry=Method("findKthLargest", nums=NUMS, k=Int(1, MOST), returns=Int()),
    rules=[Rule("k ≤ len(nums)", lambda nums, k: k <= len(nums))],
    examples=[
        Case([7, 15, -2, 11, 4], 3, gives=7, why="Only 15 and 11 are larger."),
        Case([6, 9, 1, 9], 2, gives=9, why="The two 9s are first and second."),
    ],
    cases=[
        Case([5], 1, gives=5, why="one number"),
        Case([3, 3, 3, 3], 3, gives=3, why="all equal"),
        Case([-4, -1, -7], 1, gives=-1, why="all below zero"),
        Case([1, 0, -1], 2, gives=0, why="zero as the answer"),
        Case([BOUND, -BOUND], 1, gives=BOUND, why="the highest answer"),
        Case([BOUND, -BOUND], 2, gives=-BOUND, why="the lowest answer"),
    ],
    generate=with_count(NUMS),
    worst=[
        *long_lists(NUMS, SCATTERED, then=halfway),
        *long_lists(NUMS, RISING, then=halfway, size=3000),
        Worst("a long list of nearly all one value", mostly_equal, 3500),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n log k) time and O(k) space, for the k-th largest of n numbers",
    approaches=["brute_force", "min_heap", "counting", "quickselect"],
    techniques={
        "min_heap": ["heap"],
        "counting": ["sorting"],
        "quickselect": ["divide and conquer"],
    },
    requests=[
        Request("sorts", ["sorted()", "_.sort()"], min_items=1000, ignored_by=["brute_force"])
    ],
    follow_ups=[
        FollowUp(
            "When would you choose a heap over quickselect?",
            """When the numbers come as a stream or do not fit in memory, when k is small, or
            when the worst case matters. Quickselect is O(n) on average, but needs all the
            numbers at once and can be O(n²).""",
        ),
        FollowUp(
            "Can it be O(n) even at worst?",
            """Yes. Take the median of each group of five, and use the median of those as the
            pivot. That always discards about three tenths of the numbers. In practice a random
            pivot is faster.""",
        ),
        FollowUp(
            "What if k is close to n?",
            """The k-th largest of n numbers is the (n - k + 1)-th smallest. Keep that many in a
            max-heap instead, so that the heap never needs more than about half of the
            numbers.""",
        ),
    ],
    related={
        "kth_largest_element_in_a_stream": "the same question, after every new number",
        "k_closest_points_to_origin": "asks for all of the best k",
    },
    ordinary="min_heap",
    hints=Hints(
        signals="""
            Only one place in the order is wanted, and you are asked not to work out the rest.
            How many numbers must you remember, if you see them one at a time?
        """,
        brute_force="""
            Sort and count back k places, which orders far more than you need. Removing the
            largest number k times is worse: billions of steps when k is 50,000.
        """,
        insight="""
            The k-th largest is the smallest of the k largest. Keep just those k, in a way that
            makes their smallest quick to find and to replace.
        """,
        invariant="""
            A min-heap holds the k largest numbers read so far. Nothing that was left out is
            larger than its top.
        """,
        outline="""
            make a min-heap of the first k numbers
            for each later number:
                if it is above the top: replace the top with it
            answer with the top
        """,
        trap="""
            Although you want a large number, the heap has its smallest on top. Keep repeats,
            and do not read a heap by index: only index 0 has a known rank.
        """,
    ),
)
