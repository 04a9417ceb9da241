from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, Unordered

BOUND = 10**5
MOST = 3000
NUMS = List(Int(-BOUND, BOUND), 3, MOST)


def with_triples(dice: Dice, size: int) -> Args:
    """Wide values seldom add up to zero, so some items are made to, or to miss by one."""
    nums = NUMS.random(dice, size)
    for _ in range(dice.randint(0, 1 + size // 3)):
        third = dice.choice((0, 0, 0, 0, 1, -1)) - sum(dice.choices(nums, k=2))
        if abs(third) <= BOUND:
            nums.insert(dice.randint(0, len(nums)), third)
    return (nums,)


def spread_out(dice: Dice, size: int) -> Args:
    """Values occur about twice, which keeps this quick. The last three items make a triple."""
    nums = dice.choices(dice.ints(size // 2, -BOUND, BOUND), k=max(0, size - 3))
    return ([*nums, BOUND, -1, 1 - BOUND],)


def crowded(dice: Dice, size: int) -> Args:
    """The triples grow as n², so this stays far below the bound on length."""
    return (dice.shuffled([index - size // 2 for index in range(max(3, size))]),)


def zeros_but_one(dice: Dice, size: int) -> Args:
    """Nearly every pair has a third. At the bound, sound code that skips no repeats needs 3 s."""
    return ([0] * max(2, size - 1) + [1],)


KATA = Kata(
    number=15,
    title="3Sum",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Find every way to pick three items of nums, from three different positions, that add
        up to 0. Return each as a list of its three values.

        Two picks with the same values, in whatever order, are one triple, and it must be
        listed only once. The triples, and the values in each, may be in any order.
    """,
    entry=Method("threeSum", nums=NUMS, returns=Unordered(Unordered(Int()))),
    examples=[
        Case(
            [3, -5, 2, -6, 3],
            gives=[[-5, 2, 3], [-6, 3, 3]],
            why="Either 3 goes with -5 and 2, but that triple is listed once.",
        ),
        Case([4, -2, 7], gives=[], why="-2 - 2 + 4 would need a second -2."),
    ],
    cases=[
        Case([0, 0, 0, 0, 0], gives=[[0, 0, 0]], why="many zeros, one triple"),
        Case([0, 0, 0, 4], gives=[[0, 0, 0]], why="just enough zeros"),
        Case([0, 5, 0], gives=[], why="one zero too few"),
        Case([1, 2, 3], gives=[], why="only positive values"),
        Case([-1, -2, -3], gives=[], why="only negative values"),
        Case([-3, 6, -3], gives=[[-3, -3, 6]], why="the smallest value twice"),
        Case([-4, 1, 1, 3, 3], gives=[[-4, 1, 3]], why="both partners are repeated"),
        Case([-5, 1, 2, 3, 4], gives=[[-5, 1, 4], [-5, 2, 3]], why="one value in two triples"),
        Case([-3, -2, -1, 1, 2, 3], why="triples that differ only in sign"),
        Case([-3, -2, -1, 0, 4, 5, 3, 1, 2], why="triples that share values in every way"),
        Case([-BOUND, 0, BOUND], gives=[[-BOUND, 0, BOUND]], why="both bounds"),
        Case([BOUND, BOUND, -BOUND, -BOUND, 1, -1], gives=[], why="sums beyond the bounds"),
        Case([-BOUND, BOUND // 2, BOUND // 2], why="equal values that are large"),
        Case([-2000, -1000, -1000, 0, 1000, 1000, 2000, 2000, -2000], why="large repeats"),
    ],
    generate=with_triples,
    max_random_size=24,
    worst=[
        Worst("a long list of widely spread values", spread_out, MOST),
        Worst("a list with tens of thousands of triples", crowded, 560),
        Worst("a long list of a few values", lambda d, n: (d.ints(max(3, n), -2, 2),), MOST // 3),
        Worst("a long list of zeros", lambda d, n: ([0] * max(3, n),), MOST // 3),
        Worst("a long list that is nearly all zeros", zeros_but_one, MOST * 2 // 3),
    ],
    growth=Growth("the length of nums", "n²"),
    target="O(n²) time and O(n) space, for n items",
    approaches=["brute_force", "hash_set", "outer_values", "two_pointers"],
    techniques={
        "hash_set": ["hashing"],
        "outer_values": ["hashing"],
        "two_pointers": ["two pointers", "sorting"],
    },
    follow_ups=[
        FollowUp(
            "What if you may not sort or change the list?",
            """For each first item, run Two Sum on the later items with a hash set. Put each
            triple in order as a tuple, and keep the tuples in a set to drop repeats. It is
            still O(n²) time.""",
        ),
        FollowUp(
            "How would you find four items, or k, with a given sum?",
            """Sort once. Fix one item at a time, skipping repeats, until two are left to
            choose, and find those with two pointers. For k items that takes k - 2 loops round
            the sweep: O(n³) for four.""",
        ),
        FollowUp(
            "What if you want the sum that is closest to a target?",
            """Run the same sweep, comparing each total with the target in place of 0, and keep
            the nearest total that you see. A dropped item could only give totals that are
            further off.""",
        ),
    ],
    related={
        "two_sum": "what is left once one item is fixed",
        "container_with_most_water": "another sweep that rules out one end at each step",
        "subsets_ii": "the same way to skip repeats after sorting",
    },
    ordinary="two_pointers",
    # A sound O(n²) answer that skips nothing can need 2 s.
    time_limit=5.0,
    hints=Hints(
        signals="""
            With 3,000 items there is time for every pair, but not for every triple. The
            answer is made of values and not of positions, so the order of the list is yours
            to change. No triple may be listed twice.
        """,
        brute_force="""
            Try every three positions, and drop the repeats with a set. For 3,000 items that is
            4.5 billion sums.
        """,
        insight="""
            Sort the list, and fix the smallest value of a triple. What is left is to find pairs
            with a known sum among the items after it. Try the two at the ends: if their sum is
            too small, the lower one is too small for every partner, and if it is too large, the
            higher one is too large.
        """,
        invariant="""
            For the fixed first value, each pair that you have not yet reported lies between
            the two pointers, ends included.
        """,
        outline="""
            sort the list
            for each first item that differs from the one before it:
                low = the next item, high = the last
                while low is before high:
                    sum below 0: move low up
                    sum above 0: move high down
                    else: report it, and move low past all copies of its value
        """,
        trap="""
            Skip a value only after it has had its turn in that role. Drop the repeats any
            earlier, and you lose triples such as [-3, -3, 6].
        """,
    ),
)
