from collections import Counter
from math import isqrt

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Unordered

BOUND = 10**4
MOST = 10**5
VALUE = Int(-BOUND, BOUND)


def clear_cuts(nums: list[int]) -> list[int]:
    """Each k for which the k-th most frequent value is ahead of the next."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def uneven_counts(dice: Dice, size: int) -> Args:
    """Ties are common on both sides of the cut, and k seldom takes every value."""
    values = List(VALUE, 1 + size // 3, MOST, distinct=True).random(dice, 1 + size // 3)
    nums = [value for value in values for _ in range(dice.randint(1, 2 + size // 3))]
    cuts = clear_cuts(nums)
    k = dice.choice(cuts if dice.chance(0.15) else cuts[:-1] or cuts)
    return nums if dice.chance(0.15) else dice.shuffled(nums), k


def many_values(dice: Dice, size: int) -> Args:
    """Half of the values occur five times, and the others four times."""
    values = dice.distinct(min(max(1, 2 * size // 9), 2 * BOUND + 1), -BOUND, BOUND)
    winners = values[: (len(values) + 1) // 2]
    return dice.shuffled(values * 4 + winners), len(winners)


def every_count(dice: Dice, size: int) -> Args:
    values = dice.distinct(isqrt(size), -BOUND, BOUND)
    nums = [value for count, value in enumerate(values, 1) for _ in range(count)]
    return nums, (len(values) + 1) // 2


def won_by_the_last_item(dice: Dice, size: int) -> Args:
    low, winner, high = sorted(dice.distinct(3, -BOUND, BOUND))
    return [low, winner, high] * ((size - 1) // 3) + [winner], 1


def landslide(dice: Dice, size: int) -> Args:
    """One item short of a single value. A 16-bit counter takes a count of 2^16 for zero."""
    winner, other = dice.distinct(2, -BOUND, BOUND)
    return [other] + [winner] * max(2, size - 1), 1


def all_wanted(dice: Dice, size: int) -> Args:
    return dice.distinct(size, -BOUND, BOUND), size


KATA = Kata(
    number=347,
    title="Top K Frequent Elements",
    difficulty="medium",
    pattern="hashing",
    statement="""
        Rank the different values of nums by how many times each occurs, the most common
        first. Return the first k values of that ranking, each once, in any order.

        Values may occur equally often, but a tie never decides which of them belong in
        the answer.
    """,
    entry=Method(
        "topKFrequent", nums=List(VALUE, 1, MOST), k=Int(1, MOST), returns=Unordered(Int())
    ),
    rules=[
        Rule(
            "k is at most the number of different values in nums",
            lambda nums, k: k <= len(set(nums)),
        ),
        Rule(
            "each value in the answer occurs more often than any value left out",
            lambda nums, k: k in clear_cuts(nums),
        ),
    ],
    examples=[
        Case([9, 4, 7, 4, 7, 4], 2, gives=[4, 7], why="Three 4s and two 7s beat the one 9."),
        Case([8, -3, -3], 1, gives=[-3], why="How often counts, and not how large."),
        Case([6, 2], 2, gives=[6, 2], why="They tie, but there is room for both."),
    ],
    cases=[
        Case([0], 1, gives=[0], why="one item"),
        Case([5, 5, 5], 1, gives=[5], why="a count as large as the list"),
        Case([8, -5, 6, 9, 6, -5, 7], 2, gives=[-5, 6], why="a tie inside the answer"),
        Case([0, 7, -4, 0], 1, gives=[0], why="zero is the most frequent"),
        Case([-2, 2, 3, 3], 1, gives=[3], why="values that differ only in sign"),
        Case([1, 1, 2, 3, 2, 4, 2], 1, gives=[2], why="the winner never follows itself"),
        Case([1] * 9 + [2] * 10, 1, gives=[2], why="counts of one digit and of two"),
        Case([BOUND, -BOUND, 0, -BOUND, BOUND], 2, gives=[-BOUND, BOUND], why="both bounds"),
        Case([BOUND, -BOUND, -1, 0, 1, -BOUND], 1, gives=[-BOUND], why="one bound wins"),
    ],
    generate=uneven_counts,
    max_random_size=24,
    worst=[
        Worst("a long list with thousands of different values", many_values, 9 * BOUND),
        Worst("a long list in which no two counts are equal", every_count, MOST // 2),
        Worst("a long list with a very close finish", won_by_the_last_item, MOST),
        Worst("a long list of nearly all one value", landslide, 2**16 + 1),
        Worst("one value, thousands of times", lambda d, n: ([7] * n, 1), MOST),
        Worst("every legal value, once each", all_wanted, 2 * BOUND + 1),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n log k) time and O(n) space, for n items",
    approaches=["brute_force", "sorted_counts", "heap_of_k", "quickselect", "buckets"],
    techniques={
        "sorted_counts": ["hashing", "sorting"],
        "heap_of_k": ["heap", "hashing"],
        "quickselect": ["divide and conquer"],
        "buckets": ["sorting", "hashing"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(n) time?",
            """No count exceeds n, so put each value in a bucket indexed by its count, and read
            the buckets from the top. Quickselect on the counts is also O(n), but only on
            average.""",
        ),
        FollowUp(
            "What if the items arrive as a stream too large to count exactly?",
            """Settle for estimates. A count-min sketch holds approximate counts in fixed space,
            and never counts too low. Beside it, keep a heap of the k values with the highest
            estimates.""",
        ),
        FollowUp(
            "What if the items are spread over many machines?",
            """Send each value's counts to one machine, chosen by the value's hash. Each machine
            finds its own top k, and you take the top k of those. Without the first step, you
            could miss a value that is fairly common everywhere but top nowhere.""",
        ),
    ],
    related={
        "valid_anagram": "counting in one pass, with no ranking after it",
        "merge_k_sorted_lists": "another heap that never grows past k entries",
    },
    ordinary="heap_of_k",
    hints=Hints(
        signals="""
            There are two jobs: finding how often each value occurs, and choosing the top k.
            Neither needs the positions of the items. And since the answer may be in any
            order, how much of the ranking do you need?
        """,
        brute_force="""
            For each different value, scan the list to count it, then sort by count. With
            20,000 values in 100,000 items, the scans make two billion comparisons.
        """,
        insight="""
            One pass with a dict can count all the values at once. After it you need only the k
            best: a value that k others beat can be dropped for good. A min-heap finds that
            value quickly.
        """,
        invariant="""
            The heap holds the k most frequent of the values offered so far, and the rarest
            of those is on top, ready to be pushed out.
        """,
        outline="""
            count each value in one pass
            for each value and its count:
                push (count, value) on a min-heap
                if the heap has more than k entries, pop one
            answer with the values that remain
        """,
        trap="""
            A heap compares pairs by their first part, so push (count, value) and not (value,
            count). Do not negate the counts: it is the rarest entry that must be popped.
        """,
    ),
)
