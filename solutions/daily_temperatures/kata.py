from harness.generators.long_lists import FALLING, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

COLDEST, HOTTEST = 30, 100
TEMPERATURES = List(Int(COLDEST, HOTTEST), 1, 10**5)


def long_wait(dice: Dice, size: int) -> Args:
    cooling = sorted(dice.ints(size - 1, COLDEST, HOTTEST - 1), reverse=True)
    return ([*cooling, HOTTEST],)


KATA = Kata(
    number=739,
    title="Daily Temperatures",
    difficulty="medium",
    pattern="stack",
    statement="""
        temperatures has one reading for each day, in order.

        Return a list as long as it, which says for each day how many days later the first
        strictly higher reading comes. Put 0 for a day that no later day beats.
    """,
    entry=Method("dailyTemperatures", temperatures=TEMPERATURES, returns=List(Int())),
    examples=[
        Case(
            [58, 52, 47, 55, 61, 40],
            gives=[4, 2, 1, 1, 0, 0],
            why="58 waits four days for 61, and 52 waits two for 55.",
        ),
        Case([45, 45, 46], gives=[2, 1, 0], why="An equal reading is not a higher one."),
    ],
    cases=[
        Case([64], gives=[0], why="one day"),
        Case([50, 50, 50], gives=[0, 0, 0], why="no change"),
        Case([90, 70, 50], gives=[0, 0, 0], why="only cooling"),
        Case([99, COLDEST, HOTTEST, HOTTEST], gives=[2, 1, 0, 0], why="both bounds"),
        Case([*range(COLDEST, HOTTEST + 1)], why="every reading, rising"),
        Case([*range(99, 29, -1), HOTTEST], why="the last day beats every other reading"),
    ],
    worst=[
        Worst("a long cooling spell and then a hot day", long_wait, 50_000),
        *long_lists(TEMPERATURES, FALLING, SCATTERED, size=20_000),
    ],
    growth=Growth("the count of days", "n"),
    target="O(n) time and O(n) space, for n days",
    approaches=["brute_force", "next_day_by_reading", "monotonic_stack", "jumps"],
    techniques={
        "next_day_by_reading": ["arrays and strings"],
        "monotonic_stack": ["stack"],
        "jumps": ["dynamic programming"],
    },
    ordinary="monotonic_stack",
    follow_ups=[
        FollowUp(
            "Can you use O(1) space, not counting the output?",
            """Go from the last day to the first. If the day you try is not warmer, its own answer
            tells you the next day worth trying, so jump there.""",
        ),
        FollowUp(
            "What if the days form a circle?",
            """Run through the list twice, and push days only the first time. The second lap
            answers the days whose warmer day lies before them. Take distances modulo n.""",
        ),
    ],
    related={
        "online_stock_span": "the nearest higher value on the left, one day at a time",
        "largest_rectangle_in_histogram": "needs the nearest lower value on both sides",
    },
    hints=Hints(
        signals="""
            Each day wants the nearest later day that beats it, and 100,000 days rule out a
            search from each. Notice that one warm day can end the wait of many earlier ones.
        """,
        brute_force="""
            From each day, walk forwards until you meet a warmer one. In a long cooling spell,
            every day walks over nearly the same stretch.
        """,
        insight="""
            Turn it round: let each new day answer the days that are still waiting. Those never
            get warmer from oldest to newest, so the ones that today beats are the most recent.
        """,
        invariant="""
            A stack holds the indices of the days that have met no warmer day yet. Their
            readings never rise from the bottom to the top.
        """,
        outline="""
            start every answer at 0
            for each day:
                while the day on top of the stack is colder than today:
                    pop it, and its answer is the distance to today
                push today
        """,
        trap="""
            A day that is only as warm does not end the wait. And keep indices on the stack:
            readings alone cannot tell you a distance.
        """,
    ),
)
