from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

NUMS = List(Int(-10, 10), 1, 2 * 10**4)
PRODUCTS = range(-(2**31), 2**31)


def products_fit(nums: list[int]) -> bool:
    low = high = 1
    for value in nums:
        low, _, high = sorted((value, low * value, high * value))
        if low not in PRODUCTS or high not in PRODUCTS:
            return False
    return True


def signs_and_zeros(dice: Dice, size: int) -> Args:
    """Small factors, so that long lists keep the rule, and every share of negatives."""
    if size <= 8 and dice.chance(0.35):
        return (NUMS.random(dice, size),)
    zeros, negatives = dice.choice((0, 0.15, 0.4)), dice.choice((0.2, 0.5, 0.9))
    factors = dice.choices((1, 1, 2, 2, 3, 4, 7), k=dice.randint(1 + size // 2, size + 1))
    signed = [-factor if dice.chance(negatives) else factor for factor in factors]
    return ([0 if dice.chance(zeros) else value for value in signed],)


def no_zeros(dice: Dice, size: int) -> Args:
    """The best run is all but the first item, so it needs the very last one."""
    nums = dice.choices((1, -1), k=size - 2)
    for index in dice.sample(range(size - 2), min(size - 2, 25)):
        nums[index] *= 2
    odd = sum(value < 0 for value in nums) % 2
    return ([-1, *nums, -7 if odd else 7],)


def short_stretches(dice: Dice, size: int) -> Args:
    nums = dice.ints(size, -10, 10)
    nums[::10] = [0] * len(nums[::10])
    return (nums,)


KATA = Kata(
    number=152,
    title="Maximum Product Subarray",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        A subarray is a run of one or more items that stand side by side in nums. Its
        product is all its items multiplied together, which for one item is that item.

        Return the largest product that a subarray has.
    """,
    entry=Method("maxProduct", nums=NUMS, returns=Int()),
    rules=[Rule("every subarray's product is from -2^31 to 2^31 - 1", products_fit)],
    examples=[
        Case([4, -1, 5, 2], gives=10, why="5 * 2. Reaching the 4 would bring in the -1."),
        Case([-3, 2, -4, 0, 9], gives=24, why="-3 * 2 * -4."),
        Case([-6], gives=-6, why="A subarray cannot be empty."),
    ],
    cases=[
        Case([0], gives=0, why="a lone zero"),
        Case([-1], gives=-1, why="a lone -1"),
        Case([-10], gives=-10, why="the smallest possible answer"),
        Case([1], gives=1, why="a lone 1"),
        Case([-3, 0, -5], gives=0, why="a zero is the best there is"),
        Case([0, -4], gives=0, why="a zero, then a negative"),
        Case([-4, 0], gives=0, why="a negative, then a zero"),
        Case([-1, -1], gives=1, why="the answer is in no single item"),
        Case([-2, -3, -4], gives=12, why="three negatives, best without the first"),
        Case([-4, -3, -2], gives=12, why="three negatives, best without the last"),
        Case([2, 0, -2, -3, 5, -4, 0, 3], gives=60, why="the best run lies between zeros"),
        Case([10] * 9 + [2], gives=2 * 10**9, why="a product near the upper limit"),
        Case([-2] * 31, gives=2**30, why="a product at the lower limit"),
        Case([-2, *[10] * 9, -1], gives=2 * 10**9, why="a very low product turns into the best"),
    ],
    generate=signs_and_zeros,
    max_random_size=24,
    worst=[
        Worst("a long list with no zeros", no_zeros, 2 * 10**4),
        Worst("a long list with many zeros", short_stretches, 2 * 10**4),
        Worst("a long list of negatives", lambda d, n: ([-1] * (n - 1) + [-3],), 2 * 10**4 - 1),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "from_both_ends", "highest_and_lowest"],
    techniques={"from_both_ends": ["prefix sums"], "highest_and_lowest": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "How would you return the subarray itself?",
            """Keep a start index beside the highest and another beside the lowest. Each new
            value inherits the start of the candidate that gave it, or starts here if that was
            the item alone. Save the start and the end whenever best improves.""",
        ),
        FollowUp(
            "What if the items can be fractions?",
            """Keeping the highest and the lowest still works. Products from the two ends do
            not: in [0.5, 4, 0.5] the best run touches neither end.""",
        ),
        FollowUp(
            "Why does a sliding window not work?",
            """A window needs a rule for when to shrink. Here a longer run can be worse now and
            the best of all one negative item later, so no start can be dropped just because the
            product fell.""",
        ),
    ],
    related={
        "maximum_subarray": "the same pass for sums, where one running value is enough",
        "product_of_array_except_self": "also builds products from both ends",
    },
    ordinary="highest_and_lowest",
    hints=Hints(
        signals="""
            You want the best unbroken run among 20,000 items, which is too many to try
            every run. Items can be negative or zero: see what each does to a product that
            was doing well.
        """,
        brute_force="""
            From each start, multiply your way to the end of the list and keep the best. That
            is O(n²): 200 million multiplications.
        """,
        insight="""
            A negative item turns the order of products upside down. The worst product so
            far is one negative away from being the best, so it is worth as much to
            remember. Carry both along, for the runs that end at each item: dynamic
            programming in one pass.
        """,
        invariant="""
            After each item you hold the highest and the lowest product among the runs that end
            exactly there, and apart from those the best product seen anywhere.
        """,
        outline="""
            the highest, the lowest and the best all start as the first item
            for each later item:
                the candidates: the item alone, times the highest, times the lowest
                the highest and the lowest are now the extremes of those three
                raise the best to the highest
        """,
        trap="""
            Both new values must come from the old pair, so do not overwrite one before you
            have worked out the other. And the answer can be negative: 0 is no safe start.
        """,
    ),
)
