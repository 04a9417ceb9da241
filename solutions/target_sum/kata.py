from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

NUMS = List(Int(0, 1000), 1, 20)


def with_target(dice: Dice, nums: list[int]) -> Args:
    return nums, sum(dice.choice((value, -value)) for value in nums)


def often_reachable(dice: Dice, size: int) -> Args:
    length = dice.randint(1, size + 1)
    nums = dice.ints(length, dice.choice((0, 1)), dice.choice((2, 3, 5, 9, 1000 // length)))
    if dice.chance(0.65):
        return with_target(dice, nums)
    reach = min(1000, sum(nums) + 4)
    return nums, dice.randint(-reach, reach)


KATA = Kata(
    number=494,
    title="Target Sum",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Write a plus or a minus in front of every item of nums, the first included, and
        add up the results.

        Count the choices of signs for which the total is target. Two choices differ if
        any item has a different sign, even an item that is 0.
    """,
    entry=Method("findTargetSumWays", nums=NUMS, target=Int(-1000, 1000), returns=Int()),
    rules=[Rule("sum(nums) ≤ 1000", lambda nums, target: sum(nums) <= 1000)],
    examples=[
        Case([2, 3, 1, 4], 4, gives=2, why="+2 -3 +1 +4 and -2 +3 -1 +4."),
        Case([5, 0], -5, gives=2, why="-5 +0 and -5 -0."),
        Case([2, 6], 3, gives=0),
    ],
    cases=[
        Case([0], 0, gives=2, why="a lone zero"),
        Case([0, 0, 0, 1], 1, gives=8, why="several zeros"),
        Case([1000], 1000, gives=1, why="the highest total"),
        Case([1000], -1000, gives=1, why="the lowest total"),
        Case([3], 1000, gives=0, why="the target is far above every total"),
        Case([3], -999, gives=0, why="the target is far below every total"),
        Case([1, 2], 2, gives=0, why="the target falls between two totals"),
        Case([2, 2], 0, gives=2, why="equal items swap signs"),
    ],
    generate=often_reachable,
    max_random_size=11,
    # Twenty items are too few to put plain recursion over the limit. It is noted as slow.
    worst=[
        Worst("twenty items", lambda d, n: with_target(d, d.ints(n, 1, max(1, 1000 // n))), 20),
        Worst("a long list of zeros", lambda d, n: ([0] * n, 0), 18),
    ],
    growth=Growth("the length of nums", "n", beyond=160),
    target="O(n · s) time and O(s) space, for n items that add up to s",
    approaches=["brute_force", "memoised", "counts_by_total", "subset_sum"],
    techniques={
        "memoised": ["dynamic programming"],
        "counts_by_total": ["dynamic programming"],
        "subset_sum": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Can you turn it into a question about subsets?",
            """If the items with a plus add up to p, the total is p - (sum(nums) - p). So
            count the subsets that add up to (sum(nums) + target) / 2. There are none if
            that is negative or not whole.""",
        ),
        FollowUp(
            "What if the items are huge, so that totals never repeat?",
            """Count the totals of each half of the list on its own. For each total t of one
            half, multiply its count by the other half's count for target - t. That takes
            O(2^(n/2)) time for n items.""",
        ),
    ],
    related={
        "partition_equal_subset_sum": "asks whether a target of 0 can be reached",
        "last_stone_weight_ii": "the total that is nearest to 0",
        "coin_change_ii": "counts selections of items that can repeat",
    },
    ordinary="counts_by_total",
    hints=Hints(
        signals="""
            There are a million choices of signs, and you only count them. The items add up
            to 1,000 at most. How many different totals can those million choices give?
        """,
        brute_force="""
            Try both signs for each item, and check the total at the end. It doubles with
            each item, though +2 −2 and −2 +2 leave you in the same position.
        """,
        insight="""
            The signs still to come care only about the running total. So treat all the
            choices with one total as a group, and remember how many are in it. Updating
            those counts item by item is dynamic programming.
        """,
        invariant="""
            After each item, you know for every total how many choices of signs so far give
            it.
        """,
        outline="""
            start with one way to have the total 0
            for each item:
                begin a fresh set of counts
                pass each total's count on to total + item and to total − item
            answer with the count for target, or 0 if it has none
        """,
        trap="""
            Add to a count, and do not overwrite it: two totals can lead to the same one.
            With an item of 0, even the two signs of one total do.
        """,
    ),
)
