from functools import partial

from harness.generators.arguments import with_count
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**6
LONGEST = 1000
MOST_PARTS = 50
NUMS = List(Int(0, BOUND), 1, LONGEST)


def scattered(dice: Dice, size: int, k: int) -> Args:
    return dice.ints(size, 0, BOUND), min(size, k)


KATA = Kata(
    number=410,
    title="Split Array Largest Sum",
    difficulty="hard",
    pattern="binary search",
    statement="""
        Cut nums into exactly k parts, without changing its order. Each part is a run of one or
        more neighbouring items, and every item is in one part. The cost of a way of cutting is
        the largest of the sums of its parts.

        Return the lowest possible cost.
    """,
    entry=Method("splitArray", nums=NUMS, k=Int(1, MOST_PARTS), returns=Int()),
    rules=[Rule("k ≤ len(nums)", lambda nums, k: k <= len(nums))],
    examples=[
        Case([6, 1, 8, 3, 4], 3, gives=8, why="[6, 1], [8] and [3, 4] have sums 7, 8 and 7."),
        Case([5, 9, 2, 4], 2, gives=14, why="[5, 9] and [2, 4]. The other cuts cost 15 and 16."),
    ],
    cases=[
        Case([0], 1, gives=0, why="a single zero"),
        Case([0, 0, 0], 2, gives=0, why="only zeros"),
        Case([3, 0, 4], 1, gives=7, why="one part"),
        Case([1, 9, 1], 3, gives=9, why="a part for each item"),
        Case([2, 2, 2, 2], 3, gives=4, why="fewer parts would cost no more"),
        Case([1, 1, BOUND], 2, gives=BOUND, why="one item outweighs the rest"),
        Case([BOUND] * 51, MOST_PARTS, gives=2 * BOUND, why="one item more than parts"),
        Case([BOUND] * LONGEST, 1, gives=BOUND * LONGEST, why="the highest answer"),
    ],
    generate=with_count(NUMS),
    max_random_size=24,
    # Small, since memoised is a reference and must pass the cases.
    worst=[
        Worst("a long list in a few parts", partial(scattered, k=4), 800),
        Worst("a long list in many parts", partial(scattered, k=MOST_PARTS), 200),
        Worst("the longest list in two parts", partial(scattered, k=2), LONGEST),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n log s) time and O(1) space, for n items with sum s",
    approaches=["brute_force", "memoised", "search_the_limit"],
    techniques={"memoised": ["dynamic programming"], "search_the_limit": ["binary search"]},
    too_slow=["memoised"],
    follow_ups=[
        FollowUp(
            "What if items may be negative?",
            """A part that is over the limit may come back under it, so the greedy count fails,
            and splitting a part may raise the cost. The table over starts and parts still
            works, without its early exit, in O(k * n²) time.""",
        ),
        FollowUp(
            "How would you return the parts themselves?",
            """Run the greedy pass once more with the best limit. Also cut whenever the items
            left are only just enough to give each remaining part one. That makes exactly k
            parts.""",
        ),
        FollowUp(
            "How would you make the smallest sum as large as possible?",
            """Search a floor and not a limit. End a part as soon as its sum reaches the floor.
            The floor works if that gives at least k parts, and you want the last floor that
            works.""",
        ),
    ],
    related={
        "capacity_to_ship_packages_within_d_days": "the same problem, with a ship as the limit",
        "koko_eating_bananas": "a first search over possible answers",
    },
    ordinary="search_the_limit",
    hints=Hints(
        signals="""
            You must make a largest value as small as possible, the order is fixed, and no item
            is negative. Try turning the question round: start from a cost, and ask about the
            parts.
        """,
        brute_force="""
            Try every place for the first cut, then for the second, and so on. Even with each
            result remembered, that is about 25 million steps for 1,000 items in 50 parts.
        """,
        insight="""
            Given a limit on the sums, making each part as long as it can be gives the fewest
            parts. A higher limit never needs more. So search for the lowest limit that needs at
            most k.
        """,
        invariant="""
            Every limit below low needs more than k parts, or is below some item. The limit high
            needs k parts or fewer.
        """,
        outline="""
            parts for a limit:
                add items to a part, and start a new one if the sum would pass it
            low, high = the largest item, the sum of all
            while they differ:
                if the middle needs at most k parts: high = middle
                otherwise: low = middle + 1
            answer low
        """,
        trap="""
            Fewer than k parts is a success, since a part can be cut again at no cost. Exactly k
            is no reason to stop, since a lower limit may need k too.
        """,
    ),
)
