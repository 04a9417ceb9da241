from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

COINS = [59, 23, 131, 41, 101, 37, 113, 67]


def fits(amount: int, coins: list[int]) -> bool:
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return ways[amount] < 2**31


def few_ways(dice: Dice, size: int) -> Args:
    """Small enough that code which lists every way is judged on its answers."""
    count = dice.randint(1, min(7, size + 1))
    coins = dice.distinct(count, dice.choice((1, 1, 2, 3)), 4 + 2 * size)
    return dice.randint(0, 6 + 3 * size), coins


def large_coins(dice: Dice, size: int) -> Args:
    return 5000, dice.distinct(size, 2000, 5000)


def odd_from_evens(dice: Dice, size: int) -> Args:
    return size - 1 | 1, dice.shuffled(list(range(2, 50, 2)))


KATA = Kata(
    number=518,
    title="Coin Change II",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Each item of coins is the value of one kind of coin, and you have as many of
        each kind as you like.

        Count the ways to pay exactly amount. Two ways differ only if they use different
        numbers of some kind of coin, so order does not matter. There is one way to pay
        0: with no coins.
    """,
    entry=Method(
        "change",
        amount=Int(0, 5000),
        coins=List(Int(1, 5000), 1, 300, distinct=True),
        returns=Int(),
    ),
    rules=[Rule("the answer is below 2^31", fits)],
    examples=[
        Case(8, [4, 2, 3], gives=4, why="4+4, 4+2+2, 3+3+2 and 2+2+2+2."),
        Case(7, [4, 6], gives=0, why="These coins never make an odd amount."),
    ],
    cases=[
        Case(0, [9], gives=1, why="nothing to pay"),
        Case(1, [1], gives=1, why="one coin pays it"),
        Case(3, [1, 2], gives=2, why="two orders of the same coins"),
        Case(4, [5000], gives=0, why="the only coin is too large"),
        Case(4, [9, 2], gives=1, why="a coin that is too large comes first"),
        Case(5000, [5000], gives=1, why="the largest coin and the largest amount"),
        Case(2000, [1], gives=1, why="one way, with very many coins"),
    ],
    generate=few_ways,
    max_random_size=14,
    worst=[
        Worst("eight coins and a large amount", lambda d, n: (n, COINS), 5000),
        Worst("many coins and an amount that none of them suit", odd_from_evens, 700),
        Worst("hundreds of large coins", large_coins, 300),
        Worst("small coins and nearly 2^31 ways", lambda d, n: (n, list(range(1, 9))), 313),
    ],
    growth=Growth("the amount", "n"),
    target="O(n · c) time and O(n) space, for an amount n and c kinds of coin",
    approaches=["brute_force", "memoised", "table", "one_row"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "one_row": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "What changes if you swap the two loops?",
            """With the totals outside, any coin can come last at each total. So 2 + 3 and
            3 + 2 are counted apart, and you get the number of sequences.""",
        ),
        FollowUp(
            "What if you have only k coins of each kind?",
            """For each kind, run the usual pass. Then go from high totals to low, and
            subtract ways[total - (k + 1) * coin]. That takes away exactly the ways that use
            more than k of it.""",
        ),
    ],
    related={
        "coin_change": "the fewest coins, where this counts the ways",
        "combination_sum_iv": "the same count when order matters",
        "combination_sum": "lists the ways that this only counts",
    },
    ordinary="one_row",
    hints=Hints(
        signals="""
            The count can reach two billion, so you cannot list the ways, though the amount
            is at most 5,000. Notice that 2 + 5 and 5 + 2 are the same way to pay.
        """,
        brute_force="""
            Go through the kinds in a fixed order. Either use one more coin of this kind, or
            leave the kind for good. Each way is found once, but one at a time.
        """,
        insight="""
            The ways to pay a total either use none of the newest kind, or use at least one.
            Take one such coin away, and you have a way to pay total − coin, with that kind
            still allowed. So use dynamic programming, and bring in one kind of coin at a
            time.
        """,
        invariant="""
            After each kind of coin, the entry for a total counts the ways to pay it with
            only the kinds so far.
        """,
        outline="""
            there is one way to pay 0, and none for any other total
            for each kind of coin:
                for each total from that coin up to amount:
                    add the ways for total − coin
            answer with the ways for amount
        """,
        trap="""
            The order of the loops decides what you count. With the totals outside and the
            coins inside, 1 + 2 and 2 + 1 become two ways.
        """,
    ),
)
