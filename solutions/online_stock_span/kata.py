from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, WrittenCall

HIGHEST = 10**5
MOST_CALLS = 10**4
PRICE = Int(1, HIGHEST)


def days(*prices: int) -> list[WrittenCall]:
    return [["next", price] for price in prices]


def rising(dice: Dice, size: int) -> Args:
    return (days(*sorted(dice.ints(size, 1, HIGHEST))),)


def valley(dice: Dice, size: int) -> Args:
    prices = sorted(dice.distinct(size, 1, HIGHEST))
    return (days(*prices[::-2], *prices[::2]),)


KATA = Kata(
    number=901,
    title="Online Stock Span",
    difficulty="medium",
    pattern="stack",
    statement="""
        Write the class StockSpanner, which is told a share's price one day at a time.

            next(price)  takes today's price, and returns today's span.

        To find the span, count days backwards from today, with today as the first. Stop
        before the first day whose price was higher than today's, or when the days run out.
    """,
    entry=Design("StockSpanner", Method("next", price=PRICE, returns=Int()), max_calls=MOST_CALLS),
    examples=[
        Case(
            days(20, 50, 30, 40, 45, 55),
            gives=[None, 1, 2, 1, 2, 3, 6],
            why="45 counts itself, 40 and 30, and is stopped by 50. Nothing stops 55.",
        ),
        Case(days(7, 7, 6), gives=[None, 1, 2, 1], why="An equal price does not stop the count."),
    ],
    cases=[
        Case(days(1), gives=[None, 1], why="one day"),
        Case(days(9, 8, 7), gives=[None, 1, 1, 1], why="only falling"),
        Case(days(1, 2, 3, 4), gives=[None, 1, 2, 3, 4], why="only rising"),
        Case(days(5, 2, 3, 1, 4, 5), why="one day takes in several spans"),
        Case(days(HIGHEST, 1, HIGHEST, HIGHEST), gives=[None, 1, 1, 3, 4], why="both bounds"),
    ],
    generate=lambda dice, size: (days(*List(PRICE, 1).random(dice, 2 * size)),),
    worst=[
        Worst("thousands of rising prices", rising, MOST_CALLS),
        Worst("prices that fall and then rise", valley, MOST_CALLS // 2),
        Worst("a price that never changes", lambda d, n: (days(*[500] * n),), MOST_CALLS // 2),
    ],
    growth=Growth("the count of days", "n"),
    target="amortised O(1) time for each call and O(n) space, for n days",
    approaches=["brute_force", "jumps", "monotonic_stack"],
    techniques={"jumps": ["dynamic programming"], "monotonic_stack": ["stack"]},
    ordinary="monotonic_stack",
    follow_ups=[
        FollowUp(
            "One call can pop thousands of entries. What if every call must be quick?",
            """The stack's prices are sorted, so binary search finds the nearest higher one.
            Store day numbers, overwrite the entry after it, and keep the height in a variable.
            Each call then takes O(log n) time.""",
        ),
        FollowUp(
            "What if a span may count at most the last k days?",
            """Return the smaller of the span and k. To save space too, keep (price, day) in a
            deque, and drop entries from the old end once they are k days old.""",
        ),
    ],
    related={
        "daily_temperatures": "the nearest higher value on the right",
        "largest_rectangle_in_histogram": "a new bar also inherits the reach of those it pops",
    },
    hints=Hints(
        signals="""
            A span ends at the nearest earlier day with a higher price. After a day at 45, could
            an earlier day at 40 ever again be the one that ends a span?
        """,
        brute_force="""
            Keep every price, and walk backwards at each call. If prices rise for 10,000 days,
            that is 50 million steps.
        """,
        insight="""
            If today's price reaches an earlier day's, it also covers that day's whole span. Add
            that span in one step, and forget the day: today now stands for it.
        """,
        invariant="""
            A stack holds (price, span) pairs whose prices fall from the bottom to the top.
            Their spans cover every day so far, each exactly once.
        """,
        outline="""
            next:
                span = 1
                while the top price is no higher than today's:
                    pop it, and add its span to span
                push (price, span)
                answer with span
        """,
        trap="""
            A popped entry may stand for many days, so adding 1 for it is too little. Equal prices
            belong in the span.
        """,
    ),
)
