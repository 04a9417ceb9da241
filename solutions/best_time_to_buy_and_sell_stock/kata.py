from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

DEAREST = 10**4
DAYS = 10**5


def jagged_fall(dice: Dice, size: int) -> Args:
    """New lows and small rises all the way, so that few days can be ruled out at a glance."""
    bumps = dice.ints(size, 0, 50)
    return ([(DEAREST - 50) * (size - day) // size + bump for day, bump in enumerate(bumps)],)


def steady_rise(dice: Dice, size: int) -> Args:
    """The best trade runs from the very first day to the very last."""
    return ([0, *sorted(dice.ints(size - 2, 1, DEAREST - 1)), DEAREST],)


def steady_fall(dice: Dice, size: int) -> Args:
    return ([DEAREST * (size - day) // size for day in range(size)],)


KATA = Kata(
    number=121,
    title="Best Time to Buy and Sell Stock",
    difficulty="easy",
    pattern="sliding window",
    statement="""
        prices lists what one share costs on each day, in order. You may trade once: buy a
        share on some day, and sell it on a later one.

        Return the most that you can gain. You need not trade at all, which gains 0.
    """,
    entry=Method("maxProfit", prices=List(Int(0, DEAREST), 1, DAYS), returns=Int()),
    examples=[
        Case([12, 4, 9, 6, 11, 2], gives=7, why="Buy at 4 and sell at 11. The 12 comes too soon."),
        Case([9, 8, 8, 2], gives=0, why="The price never rises, so do not trade."),
    ],
    cases=[
        Case([5], gives=0, why="one day"),
        Case([4, 4, 4], gives=0, why="the price never moves"),
        Case([0, DEAREST], gives=DEAREST, why="the greatest possible gain"),
        Case([DEAREST, 0], gives=0, why="the greatest possible loss"),
        Case([DEAREST, DEAREST - 1, DEAREST], gives=1, why="every price is high"),
        Case([3, 0, 2, 5], gives=5, why="a share can cost nothing"),
        Case([3, 9, 1, 4], gives=6, why="the lowest price comes after the best trade"),
        Case([8, 9, 1, 4], gives=3, why="the highest price comes before the best trade"),
        Case([8, 9, 3, 7, 0, 1], gives=4, why="the best trade uses neither extreme"),
        Case([1, 6, 2, 7, 3, 8], gives=7, why="the best trade holds on through two falls"),
    ],
    worst=[
        Worst("a long, uneven fall", jagged_fall, DAYS),
        Worst("a long rise", steady_rise, DAYS),
        Worst("a long fall without one rise", steady_fall, DAYS),
    ],
    growth=Growth("the number of days", "n"),
    target="O(n) time and O(1) space, for n days",
    approaches=["brute_force", "highest_ahead", "daily_changes", "cheapest_so_far"],
    techniques={
        "highest_ahead": ["prefix sums"],
        "daily_changes": ["dynamic programming"],
        "cheapest_so_far": ["greedy", "sliding window"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the two days?",
            """Keep the day of the cheapest price beside the price. Copy that day and today only
            when best improves, as the cheapest day may move on after the best trade is
            over.""",
        ),
        FollowUp(
            "What if you may trade any number of times, holding one share at most?",
            """Add up every rise from one day to the next. No trade can gain more than the rises
            that it spans, and buying before each climb and selling at its top collects them
            all.""",
        ),
        FollowUp(
            "What if you may trade at most twice?",
            """Keep your best balance after each of four steps: first buy, first sale, second
            buy, second sale. Each day, a step keeps its balance or improves on it from the step
            before, by paying or receiving today's price. That is still O(n) time and O(1)
            space.""",
        ),
    ],
    related={
        "maximum_subarray": "this problem, on the changes from day to day",
        "longest_substring_without_repeating_characters": "also finds the best start for each end",
    },
    ordinary="cheapest_so_far",
    hints=Hints(
        signals="""
            You want the best pair of days out of as many as 100,000, which leaves time for
            about one pass. The sale must come after the purchase, so the lowest and highest
            prices may not be a trade at all.
        """,
        brute_force="""
            Try each buying day with each later selling day: O(n²), or five billion pairs.
            Calling max on the rest of the list each day is the same work in disguise.
        """,
        insight="""
            Suppose that you must sell today. The best day to have bought on is the cheapest
            one so far. So the lowest price is all that you need to remember about the
            earlier days. The days from that low to today are a simple sliding window.
        """,
        invariant="""
            After each day you know the lowest price so far, and the best gain from a trade
            that is over by then. The two need not belong to the same trade.
        """,
        outline="""
            cheapest = the first price, best = 0
            for each price:
                if it is below cheapest: it is the new cheapest
                otherwise: see whether selling now beats best
        """,
        trap="""
            The lowest price of all may come too late to be of use, and the highest too
            early. In [8, 9, 3, 7, 0, 1] the best trade uses neither.
        """,
    ),
)
