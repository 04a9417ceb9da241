from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 1000
MOST = 2 * 10**4
LARGEST_K = 10**7
NUMS = List(Int(-BOUND, BOUND), 1, MOST)


def with_a_likely_sum(dice: Dice, size: int) -> Args:
    """k is mostly the sum of some stretch, and otherwise 0 or a near miss."""
    nums = NUMS.random(dice, size) if dice.chance(0.6) else dice.ints(size + 1, -2, 2)
    start, stop = sorted(dice.distinct(2, 0, len(nums)))
    total = sum(nums[start:stop])
    return nums, dice.choice((total, total, total, total, 0, -total, total + 1))


KATA = Kata(
    number=560,
    title="Subarray Sum Equals K",
    difficulty="medium",
    pattern="prefix sums",
    statement="""
        A stretch of nums is one or more items that stand next to each other. Return how many
        stretches add up to exactly k.

        Stretches may overlap. Two are different if they start or end at different indices, even
        if they hold the same values.
    """,
    entry=Method("subarraySum", nums=NUMS, k=Int(-LARGEST_K, LARGEST_K), returns=Int()),
    examples=[
        Case([4, 1, 5, 2, 3], 5, gives=3, why="They are [4, 1], [5] and [2, 3]."),
        Case([3, -2, 2, 3], 3, gives=4, why="Each [3], and [3, -2, 2], and [-2, 2, 3]."),
        Case([2, 6], 0, gives=0, why="A stretch cannot be empty."),
    ],
    cases=[
        Case([7], 7, gives=1, why="one item, which is k"),
        Case([7], -7, gives=0, why="one item, of the wrong sign"),
        Case([0], 0, gives=1, why="a single zero"),
        Case([0, 0, 0], 0, gives=6, why="every stretch counts"),
        Case([0, 4, 0], 4, gives=4, why="zeros on both sides"),
        Case([1, -1, 1, -1], 0, gives=4, why="sums that cancel"),
        Case([-1, -2, -3], -3, gives=2, why="only negative numbers"),
        Case([9, -5], 4, gives=1, why="the sum passes k and comes back"),
        Case([1, 5, 1], 2, gives=0, why="the items that make k are apart"),
        Case([BOUND, -BOUND], -LARGEST_K, gives=0, why="k is out of reach"),
    ],
    generate=with_a_likely_sum,
    worst=[
        Worst("a long list of both signs", lambda d, n: (d.ints(n, -BOUND, BOUND), 37), MOST),
        Worst("a long list of large items", lambda d, n: ([BOUND] * n, n // 2 * BOUND), MOST),
        Worst("thousands of zeros", lambda d, n: ([0] * n, 0), 3000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(n) space, for n items",
    approaches=["brute_force", "count_earlier_totals"],
    techniques={"count_earlier_totals": ["prefix sums", "hashing"]},
    follow_ups=[
        FollowUp(
            "What if every item is positive?",
            """Then a sliding window needs only O(1) space. Add items on the right, and drop them
            on the left while the sum is above k. With negative items that fails, as a sum that
            is too large may come down again.""",
        ),
        FollowUp(
            "How would you find the longest such stretch?",
            """Keep the first index at which each total appeared, in place of its count. At each
            item, look up total - k, and measure from there.""",
        ),
        FollowUp(
            "How would you count the stretches whose sum is a multiple of k, for k above 0?",
            """Two totals differ by a multiple of k when they leave the same remainder. So count
            the remainders total % k, and look up the current one.""",
        ),
    ],
    related={
        "two_sum": "the same look-up, on the items and not on their running totals",
        "maximum_subarray": "the largest difference of two totals, not an exact one",
        "range_sum_query_2d_immutable": "differences of totals, in two dimensions",
    },
    ordinary="count_earlier_totals",
    hints=Hints(
        signals="""
            You need the sums of stretches, and 20,000 items have too many stretches to visit.
            Items may be negative, so a sum that is too large does not tell you which end to move.
        """,
        brute_force="""
            From each start, add items one by one, and count each time the sum is k. That is 200
            million additions for 20,000 items.
        """,
        insight="""
            The sum of a stretch is the running total at its end, less the running total just
            before its start. So the stretches that end here match the earlier totals that equal
            the current one less k.
        """,
        invariant="""
            When you look up, your table holds how often each running total has come before the
            current one. That includes the total of no items, 0.
        """,
        outline="""
            seen = a table in which the total 0 has come once
            for each item:
                add it to the running total
                add to the answer how often total - k has been seen
                note that this total has been seen once more
        """,
        trap="""
            A total can come many times, and each is a different start. Look up before you store,
            or with k = 0 every total pairs with itself.
        """,
    ),
)
