from harness.generators.long_lists import FALLING, RISING, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List

BOUND = 10**4
PRICES = List(Int(0, BOUND), 1, 3 * 10**4)


KATA = Kata(
    number=122,
    title="Best Time to Buy and Sell Stock II",
    difficulty="medium",
    pattern="greedy",
    statement="""
        prices[i] is what one share costs on day i. You may buy and sell as often as you
        like, but may never hold more than one share, or sell one that you do not hold.
        You start with none, and may both sell and buy on the same day.

        Return the most profit that you can make in all. Making no trade earns 0.
    """,
    entry=Method("maxProfit", prices=PRICES, returns=Int()),
    examples=[
        Case(
            [3, 8, 2, 4, 9, 6], gives=12, why="Buy at 3 and sell at 8, then buy at 2 and sell at 9."
        ),
        Case([9, 5, 5, 2], gives=0, why="The price never rises."),
    ],
    cases=[
        Case([4], gives=0, why="one day"),
        Case([0, BOUND], gives=BOUND, why="a share that is free"),
        Case([BOUND, 0], gives=0, why="the steepest fall"),
        Case([2, 4, 7], gives=5, why="still rising on the last day"),
        Case([1, 3, 3, 6, 6, 2], gives=5, why="level days within a rise"),
        Case([1, 5, 4, 9], gives=9, why="a small dip is worth selling for"),
        Case([0, BOUND] * 3, gives=3 * BOUND, why="more profit than any price"),
    ],
    worst=long_lists(PRICES, SCATTERED) + long_lists(PRICES, RISING, FALLING, size=3000),
    growth=Growth("the number of days", "n"),
    target="O(n) time and O(1) space, for n days",
    approaches=["brute_force", "holding_or_not", "valleys_and_peaks", "every_rise"],
    techniques={
        "holding_or_not": ["dynamic programming"],
        "valleys_and_peaks": ["greedy"],
        "every_rise": ["greedy"],
    },
    ordinary="every_rise",
    follow_ups=[
        FollowUp(
            "What if each sale costs a fee?",
            """A small dip may no longer be worth selling for, so adding up rises fails. Keep
            the best balance with a share and without one, and take the fee off whenever you
            sell. It is still O(n) time.""",
        ),
        FollowUp(
            "What if you may make at most k trades?",
            """Keep those two balances for each number of trades from 1 to k. A purchase builds
            on the balance without a share after one trade fewer. That takes O(n · k) time, for
            n days.""",
        ),
    ],
    related={
        "best_time_to_buy_and_sell_stock": "the same prices, and only one trade",
        "maximum_subarray": "the best single stretch of daily changes",
    },
    hints=Hints(
        signals="""
            Trades are free and unlimited, and you know every price beforehand. Sketch the
            prices as a line, and mark the parts during which you would like to hold the share.
        """,
        brute_force="""
            For each day, try every earlier day as the purchase, and add the best profit from
            before that. With a table, that is O(n²) for n days.
        """,
        insight="""
            Holding from Monday to Thursday earns the same as three trades of one night each. So
            each night can be decided on its own.
        """,
        invariant="""
            After each day, your total is the most that anyone could have made who holds no
            share at the end of that day.
        """,
        outline="""
            profit = 0
            for each day after the first:
                if the price is higher than the day before:
                    add the difference to profit
            answer with profit
        """,
        trap="""
            If you look for low and high points instead, level days and a rise that lasts to the
            final day are easy to miss.
        """,
    ),
)
