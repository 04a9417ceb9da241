from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

MOST_AMOUNT = 10**4
LARGEST_COIN = 2**31 - 1
SMALL_COINS = [17, 3, 41, 2, 29, 7, 43, 13, 5, 37, 11, 23]


def a_few_coins_worth(dice: Dice, size: int) -> Args:
    """An amount that takes few coins, so that an exhaustive search is judged on its answers."""
    count = dice.randint(1 + (size > 2), min(12, 2 + size // 2))
    top = 4000 if size > 4 and dice.chance(0.04) else count + dice.randint(2, 4 * size)
    coins = dice.distinct(count, dice.choice((1, 2, 3)), top)
    most = min(MOST_AMOUNT, 4 * max(sorted(coins)[:2]) + 8)
    amount = sum(dice.choices(coins, k=dice.randint(2, 5)))
    if amount > most or dice.chance(0.5):
        amount = dice.randint(0, most)
    if dice.chance(0.05):
        coins[dice.randrange(count)] = LARGEST_COIN
    return coins, amount


def odd_from_evens(dice: Dice, size: int) -> Args:
    """No way to pay. The one odd coin fits, but leaves 2, and it hides the common factor."""
    amount = size - 1 | 1
    return [*(2 * coin for coin in SMALL_COINS[:11]), max(amount - 2, 3)], amount


KATA = Kata(
    number=322,
    title="Coin Change",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Each item of coins is the value of one kind of coin, and you may use each kind
        as often as you like.

        Return the smallest number of coins whose values add up to exactly amount, or -1
        if there is no way to pay it. An amount of 0 takes no coins.
    """,
    entry=Method(
        "coinChange",
        coins=List(Int(1, LARGEST_COIN), 1, 12, distinct=True),
        amount=Int(0, MOST_AMOUNT),
        returns=Int(),
    ),
    examples=[
        Case([2, 10, 5], 19, gives=4, why="10 + 5 + 2 + 2."),
        Case([1, 6, 9], 12, gives=2, why="6 + 6."),
        Case([4, 6], 9, gives=-1, why="These coins make only even amounts."),
    ],
    cases=[
        Case([7], 0, gives=0, why="nothing to pay"),
        Case([1], 1, gives=1, why="one coin pays it"),
        Case([5, 8], 3, gives=-1, why="every coin is too large"),
        Case([12, 10, 7, 5], 28, gives=4, why="only one kind of coin is of any use"),
        Case([1, 7, 10], 14, gives=2, why="the first way to be found is not the best"),
        Case([9, 10, 1], 27, gives=3, why="the largest coin fits twice and is not used"),
        Case([LARGEST_COIN], 2, gives=-1, why="the largest legal coin"),
        Case([LARGEST_COIN, 3], 6, gives=2, why="a huge coin comes before the useful one"),
        Case([MOST_AMOUNT, 4999], MOST_AMOUNT, gives=1, why="a coin equals the largest amount"),
        Case([1], MOST_AMOUNT, gives=MOST_AMOUNT, why="the largest possible answer"),
        Case([1000, 999], 9990, gives=10, why="the larger coin fits nine times and is not used"),
        Case([*range(21, 32), 50], 100, gives=2, why="the last of twelve coins is needed"),
        Case(
            [12, 15, 16, 18, 23, 29, 37, 40, 51, 53, 57, 59],
            43,
            gives=3,
            why="twelve coins, and only the smallest three are of use",
        ),
        Case(
            [14, 19, 20, 21, 22, 24, 28, 30, 35, 39, 49, 57],
            66,
            gives=3,
            why="twelve coins that all fit, and no two that pay",
        ),
    ],
    generate=a_few_coins_worth,
    worst=[
        Worst("twelve small coins and a large amount", lambda d, n: (SMALL_COINS, n), MOST_AMOUNT),
        Worst("a large amount that cannot be paid", odd_from_evens, MOST_AMOUNT),
        Worst(
            "twelve coins in the hundreds and a large amount",
            lambda d, n: (d.distinct(12, 150, 480), n),
            9871,
        ),
    ],
    growth=Growth("the amount", "n"),
    target="O(n · c) time and O(n) space, for an amount n and c kinds of coin",
    approaches=["brute_force", "memoised", "breadth_first", "table"],
    techniques={
        "memoised": ["dynamic programming"],
        "breadth_first": ["breadth-first search"],
        "table": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the coins themselves?",
            """For each total, note the coin that gave its best count. Then start at amount, and
            take off the noted coin until you reach 0.""",
        ),
        FollowUp(
            "How would you count the ways to pay?",
            """Start with one way to pay 0, and add ways[total - coin] to ways[total]. Put the
            loop over coins outside, so that 2 + 5 and 5 + 2 count once. With the totals
            outside, each order counts.""",
        ),
        FollowUp(
            "What if each coin can be used only once?",
            """Loop over the coins outside, and over the totals from high to low. The smaller
            total that you read then cannot hold this coin yet. This is the 0/1 knapsack.""",
        ),
    ],
    related={
        "combination_sum": "lists every way to reach the total",
        "word_break": "reusable pieces that must make up a string",
        "climbing_stairs": "counts the orders in which 1s and 2s make a total",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            You want the fewest of something, each coin you hand over leaves a smaller amount
            to pay, and there are only 10,001 amounts. How often will the same one come up?
        """,
        brute_force="""
            Try each coin as the first one, and pay the rest in the same way. With twelve
            coins the calls branch twelve ways, and 2 then 5 leaves the same rest as 5 then 2.
        """,
        insight="""
            How you got down to an amount has no bearing on how best to pay it. The best way
            ends in some coin, and what comes before is the best way to pay amount − coin.
            So work out each amount once, from smaller ones: this is dynamic programming.
        """,
        invariant="""
            When you reach a total, every smaller total already has its final count, or a
            mark that says it cannot be paid.
        """,
        outline="""
            the total 0 takes no coins; all others start as unpayable
            for each total from 1 to amount:
                for each coin that is not larger than the total:
                    see whether 1 + the count for total − coin is better
            answer with the count for amount, or -1 if it is still unpayable
        """,
        trap="""
            Taking the largest coin first fails: 1, 6 and 9 pay 12 with two coins, not four.
            And the mark for unpayable must lose every comparison with a real count, which
            -1 does not.
        """,
    ),
)
