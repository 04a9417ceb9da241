from itertools import accumulate
from operator import mul

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 30
MOST = 10**5
LOWEST, HIGHEST = -(2**31), 2**31 - 1
# Halving an index is no division by an item, so the divisor must be a variable.
DIVISIONS = ["_ // variable", "_ / variable", "_ ** -1", "divmod()", "floordiv()", "truediv()"]


def ends_fit(nums: list[int]) -> bool:
    return all(
        LOWEST <= product <= HIGHEST
        for items in (nums, nums[::-1])
        for product in accumulate(items, mul)
    )


def answers_fit(nums: list[int]) -> bool:
    before = accumulate(nums[:-1], mul, initial=1)
    after = list(accumulate(nums[:0:-1], mul, initial=1))
    return all(LOWEST <= product <= HIGHEST for product in map(mul, before, reversed(after)))


def factors(dice: Dice, count: int, largest: int) -> list[int]:
    """No zeros. Once the product is near its limit, the rest are 1 or -1."""
    nums: list[int] = []
    room = HIGHEST
    while len(nums) < count and room > 1:
        factor = dice.randint(1, min(largest, room))
        nums.append(dice.choice((factor, factor, -factor)))
        room //= factor
    padded = dice.choices((1, -1), k=count)
    for index, factor in zip(dice.distinct(len(nums), 0, count - 1), nums):
        padded[index] = factor
    return padded


def few_zeros(dice: Dice, size: int) -> Args:
    """Two zeros wipe out the whole answer, so most lists have one or none."""
    nums = factors(dice, dice.randint(2, size + 1), dice.choice((3, 5, 9, BOUND)))
    for _ in range(dice.choice((0, 0, 0, 0, 1, 1, 2, 3))):
        nums[dice.randrange(len(nums))] = 0
    return (nums,)


KATA = Kata(
    number=238,
    title="Product of Array Except Self",
    difficulty="medium",
    pattern="hashing",
    statement="""
        Return a list as long as nums. At each index it holds what you get by multiplying
        together the items of nums at all the other indices.

        Aim for O(n) time, and do without division.
    """,
    entry=Method("productExceptSelf", nums=List(Int(-BOUND, BOUND), 2, MOST), returns=List(Int())),
    rules=[
        Rule("the product of each prefix and suffix of nums fits a signed 32-bit int", ends_fit),
        Rule("each item of the answer fits a signed 32-bit int", answers_fit),
    ],
    examples=[
        Case([2, 5, 3], gives=[15, 6, 10], why="5 * 3, then 2 * 3, then 2 * 5."),
        Case([4, 0, -2], gives=[0, -8, 0], why="Only the middle product leaves out the 0."),
    ],
    cases=[
        Case([3, 7], gives=[7, 3], why="two items"),
        Case([0, 0], gives=[0, 0], why="only zeros"),
        Case([0, 1], gives=[1, 0], why="a zero first"),
        Case([6, 0], gives=[0, 6], why="a zero last"),
        Case([0, 5, 0], gives=[0, 0, 0], why="two zeros"),
        Case([2, 2, 2], gives=[4, 4, 4], why="equal items"),
        Case([-1, -1, -1, -1], gives=[-1, -1, -1, -1], why="only signs"),
        Case([BOUND, -BOUND, 1], gives=[-BOUND, BOUND, -(BOUND**2)], why="both bounds"),
        Case([1, -2, 4, *[16] * 7], why="the lowest product that fits"),
        Case([29, 29, 29, 23, 23, 23, 7, 1], why="an odd product near the highest that fits"),
        Case([0, *[BOUND] * 20, 0], why="a huge product between two zeros"),
    ],
    generate=few_zeros,
    worst=[
        Worst("a long list with no zero", lambda d, n: (factors(d, n, 9),), MOST),
        Worst("a long list that ends in zero", lambda d, n: ([*factors(d, n - 1, 9), 0],), MOST),
        Worst("thousands of zeros", lambda d, n: ([0] * n,), MOST // 2),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space besides the answer, for n items",
    approaches=["brute_force", "once_per_value", "prefix_and_suffix", "two_sweeps"],
    techniques={
        "once_per_value": ["hashing"],
        "prefix_and_suffix": ["prefix sums"],
        "two_sweeps": ["prefix sums"],
    },
    requests=[Request("divides", DIVISIONS)],
    follow_ups=[
        FollowUp(
            "Can you use O(1) space, not counting the output?",
            """Write the products from the left straight into the output. Then sweep from the
            right with one running product, and multiply it in as you go.""",
        ),
        FollowUp(
            "How would you do it if division were allowed?",
            """Multiply the items that are not zero, and count the zeros. With none, divide that
            product by each item. With one, its index gets the product and the rest get 0. With
            more, every answer is 0.""",
        ),
        FollowUp(
            "What if items change between questions?",
            """Keep the products of halves, quarters and so on in a segment tree. A change then
            takes O(log n), and so does one answer: the range before the index times the range
            after it.""",
        ),
    ],
    related={
        "maximum_product_subarray": "running products, where zeros and signs matter",
        "best_time_to_buy_and_sell_stock": "one running value that sums up all before an index",
    },
    ordinary="two_sweeps",
    hints=Hints(
        signals="""
            Division is ruled out, and 100,000 items leave time for only a few passes. Notice
            how much the answers at two neighbouring indices have in common.
        """,
        brute_force="""
            For each index, multiply all the other items. That is ten billion multiplications
            for 100,000 items.
        """,
        insight="""
            The other items fall into two parts: those to the left and those to the right. Each
            part's product is one multiplication away from that of a neighbouring index.
        """,
        invariant="""
            When a sweep arrives at an index, its running product covers every item that it
            has passed, and not yet the one at that index.
        """,
        outline="""
            running = 1
            from left to right:
                answer[i] = running, then multiply running by nums[i]
            running = 1
            from right to left:
                multiply answer[i] by running, then running by nums[i]
        """,
        trap="""
            The first index has nothing to its left, and the product of nothing is 1, not 0.
            Dividing a grand total is no way out: one zero destroys it.
        """,
    ),
)
