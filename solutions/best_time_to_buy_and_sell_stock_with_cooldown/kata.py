from harness.generators.long_lists import FALLING, FEW_VALUES, RISING, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List

PRICES = List(Int(0, 1000), 1, 5000)

KATA = Kata(
    number=309,
    title="Best Time to Buy and Sell Stock with Cooldown",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        A share costs prices[i] on day i. You start with none, and can hold at most one
        at a time. On each day you may buy, sell or do nothing, and you may trade as
        often as you like.

        There is one catch: on the day after a sale, you may not buy. Return the
        greatest total profit that you can make, which is 0 if no trade pays.
    """,
    entry=Method("maxProfit", prices=PRICES, returns=Int()),
    examples=[
        Case([2, 6, 5, 1, 7], gives=10, why="Buy at 2, sell at 6, rest, buy at 1, sell at 7."),
        Case([3, 8, 2, 6], gives=5, why="After selling at 8, you may not buy at 2."),
        Case([9, 4], gives=0),
    ],
    cases=[
        Case([5], gives=0, why="one day"),
        Case([0, 1000], gives=1000, why="the widest rise"),
        Case([4, 4, 4], gives=0, why="the price never moves"),
        Case([1, 2, 3, 4, 5], gives=4, why="one long rise"),
        Case([1, 5, 4, 9], gives=8, why="it pays to hold through a dip"),
        Case([1, 4, 5, 0, 9], gives=12, why="it pays to sell before the peak"),
        Case([1, 9, 2, 3, 9], gives=14, why="it pays to buy after the low"),
        Case([1, 5, 5, 5, 5, 1, 5], gives=8, why="a long wait between trades"),
    ],
    max_random_size=13,
    worst=[
        *long_lists(PRICES, SCATTERED, size=1000),
        *long_lists(PRICES, FEW_VALUES, size=2000),
        *long_lists(PRICES, RISING, FALLING, size=600),
    ],
    growth=Growth("the number of days", "n"),
    target="O(n) time and O(1) space, for n days",
    approaches=["brute_force", "memoised", "table", "three_modes"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "three_modes": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "What if you must wait k days after a sale?",
            """Keep, for each day, the best profit with no share in hand. A purchase on day
            i builds on the entry for day i - k - 1. The time is still O(n), and the last
            k + 1 entries are enough.""",
        ),
        FollowUp(
            "What if there is no wait, but each sale costs a fee?",
            """Two modes are enough: holding and free. Take the fee off when you sell, and
            let a purchase build on yesterday's free.""",
        ),
    ],
    related={
        "best_time_to_buy_and_sell_stock": "the same prices, with one trade only",
        "house_robber": "another choice that rules out the next one",
    },
    ordinary="three_modes",
    hints=Hints(
        signals="""
            A sale today forbids a purchase tomorrow, so taking every rise is no longer
            safe. When you wake on some morning, how much of your trading history still
            matters?
        """,
        brute_force="""
            On each day, either do nothing or make the one trade that is open to you, and
            skip a day after a sale. The plans multiply with every day.
        """,
        insight="""
            Each evening you are in one of three positions: holding a share, having just
            sold, or free to buy. Of all the plans that end in one position, only the
            richest matters. Carrying those three totals from day to day is dynamic
            programming.
        """,
        invariant="""
            After each day you have three numbers: the most cash that you can have in each
            position, with the price of a held share already paid.
        """,
        outline="""
            start free, with no cash; holding is not possible yet
            for each price, from yesterday's three numbers:
                holding: keep holding, or buy from free
                just sold: sell from holding
                free: stay free, or come from just sold
            answer with the better of just sold and free
        """,
        trap="""
            Work out all three from yesterday's numbers. If one reads a number that you have
            already updated today, the day of rest can vanish.
        """,
    ),
)
