from harness.generators.long_lists import FALLING, NEARLY_EQUAL, RISING, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule
from harness.shapes import Dice, Int, List

BOUND = 10**4
MOST = 10**5
NUMS = List(Int(-BOUND, BOUND), 1, MOST)


def several_stretches(dice: Dice, size: int) -> Args:
    nums = NUMS.random(dice, 2 * size)
    return nums, dice.randint(1, len(nums) if dice.chance(0.4) else len(nums) // 2 + 1)


def half(dice: Dice, nums: list[int]) -> Args:
    return (len(nums) // 2,)


KATA = Kata(
    number=239,
    title="Sliding Window Maximum",
    difficulty="hard",
    pattern="sliding window",
    statement="""
        Take every stretch of k neighbouring items in nums: the one that starts at index 0,
        then the one at index 1, and so on, up to the one that ends with the last item.

        Return the largest item of each stretch, in that order.
    """,
    entry=Method("maxSlidingWindow", nums=NUMS, k=Int(1, MOST), returns=List(Int())),
    rules=[Rule("k ≤ len(nums)", lambda nums, k: k <= len(nums))],
    examples=[
        Case(
            [8, 2, 5, 4, 1, 6],
            3,
            gives=[8, 5, 5, 6],
            why="The stretches are 8 2 5, then 2 5 4, then 5 4 1, then 4 1 6.",
        ),
        Case([-4, -4, -9], 2, gives=[-4, -4], why="When one -4 has left, the other remains."),
    ],
    cases=[
        Case([7], 1, gives=[7], why="one item"),
        Case([3, -2, 0], 1, gives=[3, -2, 0], why="each item alone"),
        Case([2, 9, 4], 3, gives=[9], why="one stretch"),
        Case([5, 4, 3, 2, 1], 2, gives=[5, 4, 3, 2], why="the largest leaves at every step"),
        Case([1, 2, 9, 0, 0, 0, 0], 3, gives=[9, 9, 9, 0, 0], why="a peak passes through"),
        Case([6, 7, 9, 1, 1, 1, 8, 1], 4, why="smaller items leave before the largest does"),
        Case([-BOUND, -BOUND, BOUND], 2, gives=[-BOUND, BOUND], why="both bounds"),
    ],
    generate=several_stretches,
    worst=[
        *long_lists(NUMS, FALLING, then=half, size=50_000),
        *long_lists(NUMS, RISING, NEARLY_EQUAL, then=half, size=15_000),
        *long_lists(NUMS, SCATTERED, then=lambda dice, nums: (1 + len(nums) // 100,), size=10_000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(k) space besides the answer, for n items",
    approaches=["brute_force", "heap", "blocks", "monotonic_deque"],
    techniques={
        "heap": ["heap"],
        "blocks": ["prefix sums"],
        "monotonic_deque": ["queue", "sliding window"],
    },
    ordinary="monotonic_deque",
    follow_ups=[
        FollowUp(
            "How would you find the longest stretch whose items differ by at most d?",
            """Keep two deques, one for the maximum and one for the minimum. Move the left end
            on while their fronts differ by more than d. It still takes O(n) time.""",
        ),
        FollowUp(
            "How would you find the maximum of every k by k square of a grid?",
            """Run this along each row, and then down each column of the results. Each cell is
            handled twice, whatever k is.""",
        ),
        FollowUp(
            "Would the deque work for the median of each stretch?",
            """No: an item with a larger one after it can still be a median, so none can be
            dropped. Use two heaps with delayed removal, or a sorted container.""",
        ),
    ],
    related={
        "daily_temperatures": "the same falling order, with no items that expire",
        "min_stack": "an extreme again, but the newest item leaves first",
    },
    hints=Hints(
        signals="""
            Neighbouring stretches differ by two items, and k can be tens of thousands. A new item
            is easy to take in. The hard moment is when the largest one leaves.
        """,
        brute_force="""
            Call max on each stretch, which takes O(n · k) time for n items. Doing so only when
            the largest leaves is no better on a list that falls.
        """,
        insight="""
            An item with a later one at least as large is never needed again: the later one
            outlasts it. Drop all such items, and those that remain are in falling order.
        """,
        invariant="""
            A deque holds the indices in the window that are larger than everything after them
            so far. Its front is both the oldest of them and the largest.
        """,
        outline="""
            for each index:
                drop from the back all items no larger than this one
                add this index at the back
                if the front has left the window: drop it
                if k items have been read: report the front's value
        """,
        trap="""
            The deque's length is not the window's, so it cannot tell you when the front is too
            old. Store indices: with values alone, equal items are easily mixed up.
        """,
    ),
)
