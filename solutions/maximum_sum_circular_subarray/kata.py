from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, List

BOUND = 3 * 10**4
NUMS = List(Int(-BOUND, BOUND), 1, BOUND)


KATA = Kata(
    number=918,
    title="Maximum Sum Circular Subarray",
    difficulty="medium",
    pattern="greedy",
    statement="""
        The items of nums stand in a ring, so the first comes right after the last. A
        stretch is one or more items that follow each other round the ring. It may cross
        from the end of the list to the start, but may not use any position twice.

        Return the largest sum of any stretch.
    """,
    entry=Method("maxSubarraySumCircular", nums=NUMS, returns=Int()),
    examples=[
        Case([4, -7, 1, -2, 6], gives=10, why="Take the 6, and go on round to the 4."),
        Case([-5, 3, 4, -6], gives=7, why="The best stretch, 3 and 4, does not wrap."),
        Case([-8, -4, -6], gives=-4, why="A stretch cannot be empty."),
    ],
    cases=[
        Case([7], gives=7, why="one item, which cannot be used twice"),
        Case([-BOUND], gives=-BOUND, why="one item, the lowest allowed"),
        Case([-2, 0, -1], gives=0, why="zero is the best"),
        Case([2, 1, 3], gives=6, why="the whole ring"),
        Case([3, -1, 4, -2, 5], gives=11, why="all but one item"),
        Case([2, -9, 3, -9, 2], gives=4, why="the ends together beat the largest item"),
        Case([5, -4, 1, -4, 5], gives=10, why="what is left out has a positive item"),
        Case([BOUND, -BOUND, BOUND], gives=2 * BOUND, why="the highest values, at both ends"),
    ],
    worst=[
        *long_lists(NUMS, SCATTERED),
        Worst(
            "a long list of positive numbers", lambda d, n: (d.ints(n, BOUND - 9, BOUND),), 10_000
        ),
        Worst("a long list of negative numbers", lambda d, n: (d.ints(n, -BOUND, -2),), 3000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sliding_minimum", "prefix_and_suffix", "leave_out_the_worst"],
    techniques={
        "sliding_minimum": ["prefix sums", "queue"],
        "prefix_and_suffix": ["dynamic programming"],
        "leave_out_the_worst": ["dynamic programming", "greedy"],
    },
    ordinary="leave_out_the_worst",
    follow_ups=[
        FollowUp(
            "Why not run Kadane's algorithm on the list written twice?",
            """Nothing would stop the stretch from growing past one lap, so [2, 1] would give 6.
            Cutting it off at n items does not mend that, as the best shorter stretch is then
            lost. It takes a sliding minimum of prefix sums.""",
        ),
        FollowUp(
            "What if a stretch may have at most k items?",
            """Leaving out the worst part no longer works, since the rest may be too long. Use
            prefix sums over two laps, and a deque that gives the lowest of the last k of them.
            It is still O(n) time.""",
        ),
    ],
    related={
        "maximum_subarray": "the same question on a straight list",
        "house_robber_ii": "another ring that splits into two straight cases",
        "gas_station": "the lowest running sum on a ring",
    },
    hints=Hints(
        signals="""
            On a straight list, one pass finds the best stretch. The only new stretches are
            those that cross the join. Draw one, and look at the items that it does not use.
        """,
        brute_force="""
            From each of the n starts, add items round the ring for up to one lap, and keep the
            best sum. That is O(n²).
        """,
        insight="""
            A stretch that wraps is the whole ring less one straight stretch in the middle. Its
            sum is largest when the part left out has the smallest sum.
        """,
        invariant="""
            At each item you know the largest and the smallest sum of a straight stretch that
            ends there, and the largest and smallest seen anywhere.
        """,
        outline="""
            in one pass, find:
                best, the largest sum of a straight stretch
                worst, the smallest sum of a straight stretch
            if best is negative, answer with best
            answer with the larger of best and the total less worst
        """,
        trap="""
            When every item is negative, the worst stretch is the whole list. Leaving it out
            gives 0, the sum of no items, which is not allowed.
        """,
    ),
)
