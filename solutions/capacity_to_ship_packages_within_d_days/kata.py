from functools import partial

from harness.generators.arguments import with_count
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

HEAVIEST = 500
MOST = 5 * 10**4
WEIGHTS = List(Int(1, HEAVIEST), 1, MOST)


def scattered(dice: Dice, size: int, days: int) -> Args:
    """Shorter lists are lighter too, so that a slow solution shows its growth early."""
    return dice.ints(size, 1, min(HEAVIEST, 2 + size // 20)), min(size, days)


def heaviest_load(dice: Dice, size: int) -> Args:
    return [min(HEAVIEST, 1 + size // 100)] * size, 1


KATA = Kata(
    number=1011,
    title="Capacity To Ship Packages Within D Days",
    difficulty="medium",
    pattern="binary search",
    statement="""
        Packages wait in a line, and weights holds their weights from front to back. A ship
        sails once a day. Each day it takes some packages from the front of the line, whose
        total weight may not be above its capacity. A package cannot be split, or jump the line.

        Return the lowest capacity with which all the packages are shipped in at most the given
        number of days.
    """,
    entry=Method("shipWithinDays", weights=WEIGHTS, days=Int(1, MOST), returns=Int()),
    rules=[Rule("days ≤ len(weights)", lambda weights, days: days <= len(weights))],
    examples=[
        Case(
            [4, 7, 2, 6, 3], 2, gives=11, why="4 + 7 on the first day, and 2 + 6 + 3 on the next."
        ),
        Case([2, 9, 1, 1], 4, gives=9, why="The 9 must fit. Three days are then enough."),
    ],
    cases=[
        Case([1], 1, gives=1, why="one package"),
        Case([3, 5, 2], 1, gives=10, why="one day"),
        Case([1, 1, HEAVIEST], 3, gives=HEAVIEST, why="a heavy package last"),
        Case([HEAVIEST, 1, 1], 2, gives=HEAVIEST, why="a heavy package first"),
        Case([5, 5, 5, 5], 3, gives=10, why="no capacity needs exactly that many days"),
        Case([1, 4, 4, 1], 2, gives=5, why="every day is exactly full"),
        Case([4, 4, 1, 1], 2, gives=6, why="another order would do better"),
    ],
    generate=with_count(WEIGHTS),
    max_random_size=24,
    worst=[
        Worst("many packages and a few days", partial(scattered, days=7), 15_000),
        Worst("many packages and many days", lambda d, n: scattered(d, n, 1 + n // 3), 5000),
        Worst("the heaviest load of all", heaviest_load, MOST),
    ],
    growth=Growth("the number of packages", "n"),
    target="O(n log s) time and O(1) space, for n packages of total weight s",
    approaches=["brute_force", "search_the_capacity", "jump_by_prefix_sums"],
    techniques={
        "search_the_capacity": ["binary search"],
        "jump_by_prefix_sums": ["binary search", "prefix sums"],
    },
    follow_ups=[
        FollowUp(
            "Why is it safe to fill each day as far as possible?",
            """After each day, that plan has shipped at least as many packages as any other: it
            starts the day no further back, so it can reach at least as far. So no plan finishes
            sooner.""",
        ),
        FollowUp(
            "What if the packages may go in any order?",
            """The check becomes bin packing, which is NP-hard, so no quick exact method is
            known. For a few packages, use backtracking or a table over subsets. For many,
            settle for a good guess, such as heaviest first.""",
        ),
    ],
    related={
        "koko_eating_bananas": "the same search, with a simpler check",
        "split_array_largest_sum": "the same problem, told without a ship",
    },
    ordinary="search_the_capacity",
    hints=Hints(
        signals="""
            You want the lowest capacity that works, and the order of the packages is fixed.
            Suppose that someone named a capacity. Could you tell whether it is enough?
        """,
        brute_force="""
            Start from the heaviest package, and raise the capacity by 1 until the days suffice.
            That can be 25 million passes over 50,000 packages.
        """,
        insight="""
            For a given capacity, filling each day as far as it goes takes the fewest days. A
            larger ship never needs more days, so one test rules out all the capacities on one
            side.
        """,
        invariant="""
            No capacity below low is enough, and capacity high is. That holds at the start for
            the heaviest package and the total weight.
        """,
        outline="""
            days for a capacity:
                load in order, and start a new day when the next one does not fit
            low, high = the heaviest package, the total weight
            while they differ:
                if the middle needs at most the days allowed: high = middle
                otherwise: low = middle + 1
            answer low
        """,
        trap="""
            The last day counts, though nothing overflows it. The package that does not fit
            opens the next day. And a simple count of days will not notice a package that is
            heavier than the ship.
        """,
    ),
)
