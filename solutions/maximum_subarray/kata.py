from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND, LONGEST = 10**4, 10**5


def ups_and_downs(dice: Dice, size: int) -> Args:
    """Both ends are high, so the best stretch is long and neither end can be skipped."""
    return ([BOUND, *dice.ints(size - 2, -40, 50), BOUND],)


def all_negative(dice: Dice, size: int) -> Args:
    return ([-BOUND] * (size - 1) + [1 - BOUND],)


KATA = Kata(
    number=53,
    title="Maximum Subarray",
    difficulty="medium",
    pattern="greedy",
    statement="""
        A subarray is a stretch of one or more items of nums that stand next to each other,
        with none skipped. It may be the whole list.

        Return the greatest sum that any subarray has.
    """,
    entry=Method("maxSubArray", nums=List(Int(-BOUND, BOUND), 1, LONGEST), returns=Int()),
    examples=[
        Case([3, -7, 6, -2, 5, -4, 1], gives=9, why="6 - 2 + 5 = 9."),
        Case([-8, -3, -6], gives=-3, why="A subarray cannot be empty, so the best is [-3]."),
    ],
    cases=[
        Case([0], gives=0, why="one item, which is zero"),
        Case([-BOUND], gives=-BOUND, why="one item, the lowest allowed"),
        Case([-BOUND] * 3, gives=-BOUND, why="only the lowest value"),
        Case([-2, 0, -1], gives=0, why="zero is the best"),
        Case([-1, -2], gives=-1, why="the first item alone"),
        Case([2, -5, 3], gives=3, why="the last item alone"),
        Case([4, -3, 4], gives=5, why="a dip that is just worth crossing"),
        Case([4, -5, 4], gives=4, why="a dip that is just too deep"),
        Case([7, -20, 3, 3, 3], gives=9, why="the largest item is not in the best stretch"),
        Case([-BOUND, -BOUND, -BOUND, BOUND, BOUND], gives=2 * BOUND, why="both ends of the range"),
    ],
    worst=[
        Worst("a long list of small gains and losses", ups_and_downs, LONGEST),
        Worst("a long list of the highest value", lambda d, n: ([BOUND] * n,), LONGEST),
        Worst("a long list of negative items", all_negative, LONGEST),
        Worst("a long random list", lambda d, n: (d.ints(n, -BOUND, BOUND),), 10**4),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "divide_and_conquer", "lowest_prefix", "running_best"],
    techniques={
        "divide_and_conquer": ["divide and conquer"],
        "lowest_prefix": ["prefix sums"],
        "running_best": ["dynamic programming", "greedy"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the subarray itself?",
            """Note the index each time the run starts afresh. Whenever best improves, save
            that index and the current one. Time and space stay the same.""",
        ),
        FollowUp(
            "What if the list is a circle?",
            """A stretch that wraps round is the whole list less a stretch in the middle. So
            also find the smallest sum, and compare total - smallest with the usual answer.
            If every item is negative, that difference is an empty stretch, so leave it out.""",
        ),
        FollowUp(
            "What if items change between questions?",
            """Keep the four numbers of divide and conquer in a tree of halves, a segment tree.
            A change then recomputes only the O(log n) halves that hold the item.""",
        ),
    ],
    related={
        "maximum_product_subarray": "the same pass, where a very low run can turn into the best",
        "best_time_to_buy_and_sell_stock": "this problem, on the changes from day to day",
    },
    ordinary="running_best",
    hints=Hints(
        signals="""
            You want the best unbroken stretch of up to 100,000 items, so there is time for
            about one pass. Items can be negative, so a longer stretch is not always a
            better one. When is a loss worth going through?
        """,
        brute_force="""
            From every start, add up the items to every end. Even with a running sum, that is
            5 billion additions at the bound.
        """,
        insight="""
            The best stretch that ends at an item is either that item alone, or the best one
            that ends just before it, extended. A past with a negative sum is never worth
            keeping. This greedy rule is Kadane's algorithm, a small case of dynamic
            programming.
        """,
        invariant="""
            After each item you know two sums: the best of a stretch that ends exactly there, and
            the best of any stretch so far.
        """,
        outline="""
            start both sums at the first item
            for each later item:
                ending here = the larger of the item, and the item plus ending here
                best = the larger of best and ending here
            answer with best
        """,
        trap="""
            When every item is negative, so is the answer. A best that starts at 0 stands for an
            empty stretch, which is not allowed.
        """,
    ),
)
