from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

NUMS = List(Int(1, 100), 1, 200)


def evened(dice: Dice, nums: list[int]) -> list[int]:
    """An odd total settles the answer at once, so move one item by 1."""
    if sum(nums) % 2:
        at = dice.randrange(len(nums))
        nums[at] += 1 if nums[at] < 100 else -1
    return nums


def mostly_even(dice: Dice, size: int) -> Args:
    nums = NUMS.random(dice, size)
    if dice.chance(0.5):
        nums = dice.ints(size + 1, 1, min(100, 2 + 2**size))
    return (evened(dice, nums) if dice.chance(0.85) else nums,)


def odd_half(dice: Dice, size: int) -> Args:
    """Even items cannot make an odd half."""
    return ([2 * half for half in [1, *evened(dice, dice.ints(size - 1, 1, 20))]],)


def nearly_equal(dice: Dice, size: int) -> Args:
    return (dice.shuffled([100] * (size - 2) + [97, 93]),)


KATA = Kata(
    number=416,
    title="Partition Equal Subset Sum",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Put every item of nums into one of two groups. Return True if that can be done
        so that both groups have the same sum, and False if it cannot.

        The groups may differ in size, and their items need not be neighbours in nums.
    """,
    entry=Method("canPartition", nums=NUMS, returns=Bool()),
    examples=[
        Case([6, 2, 9, 5], gives=True, why="6 + 5 = 2 + 9."),
        Case([3, 8, 3], gives=False, why="Each group would need a sum of 7."),
        Case([4, 1, 2], gives=False),
    ],
    cases=[
        Case([1], gives=False, why="one odd item"),
        Case([100], gives=False, why="one even item"),
        Case([100, 100], gives=True, why="two equal items"),
        Case([1, 3], gives=False, why="an item would have to be used twice"),
        Case([3, 3, 2, 2, 2], gives=True, why="the two largest belong together"),
        Case([5, 4, 3, 2, 2, 2], gives=True, why="the largest and the next make half"),
        Case([7, 6, 5, 4, 4, 2, 4], gives=True, why="the largest items first fall just short"),
        Case([1, 1, 1, 1, 4], gives=True, why="one item against all the rest"),
        Case([2, 2, 2], gives=False, why="equal items, odd in number"),
    ],
    generate=mostly_even,
    max_random_size=14,
    # A memo on the index and the sum has a million entries for 200 items of any size.
    worst=[
        Worst("a long list of small items", odd_half, 120),
        Worst("a long list in no order", lambda d, n: (evened(d, d.ints(n, 1, 100)),), 100),
        Worst("a long list of nearly all one value", nearly_equal, 200),
        Worst("a long list of one value", lambda d, n: ([70] * n,), 120),
    ],
    growth=Growth("the length of nums", "n²"),
    target="O(n · s) time and O(s) space, for n items that add up to s",
    approaches=["brute_force", "memoised", "reachable_sums", "table", "bitset"],
    techniques={
        "memoised": ["dynamic programming"],
        "reachable_sums": ["dynamic programming"],
        "table": ["dynamic programming"],
        "bitset": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the two groups?",
            """When a sum first becomes reachable, note the index of the item that did it.
            Start at half of the total and keep taking off the noted item. Those items are
            one group, and the rest are the other.""",
        ),
        FollowUp(
            "What if the items can be as large as 10^9, but there are only 40?",
            """A table of sums is then too large. List the 2^20 subset sums of each half of
            the list. For each sum of one half, look up what is missing in a set of the
            other's. This is meet in the middle.""",
        ),
    ],
    related={
        "last_stone_weight_ii": "how close the two sums can get",
        "target_sum": "counts the splits with a given difference",
        "coin_change": "an exact total from items that can be reused",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            200 items can be split in 2^200 ways, yet they add up to 20,000 at most. Before
            you place a single item, what do you know about the sum of each group?
        """,
        brute_force="""
            Try each item in the first group and out of it. Many different choices among the
            early items give the same sum, and each then repeats the same search.
        """,
        insight="""
            You need only one group that makes half of the total. And all that matters about
            the items so far is which sums they can make. Keeping track of those, item by
            item, is dynamic programming: the 0/1 knapsack.
        """,
        invariant="""
            After each item, a sum is marked exactly when some of the items so far, each
            used at most once, add up to it.
        """,
        outline="""
            if the total is odd, the answer is no
            mark only the sum 0
            for each item:
                for each sum from half of the total down to the item:
                    mark it if sum − item is marked
            answer with the mark on half of the total
        """,
        trap="""
            If you go through the sums upwards, an item builds on a mark that it has just
            made. Then [1, 3] seems to reach 2.
        """,
    ),
)
