from harness.generators.long_lists import ALL_EQUAL, PEAK, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List

TALLEST = 10**4
HEIGHTS = List(Int(0, TALLEST), 1, 10**5)

KATA = Kata(
    number=84,
    title="Largest Rectangle in Histogram",
    difficulty="hard",
    pattern="stack",
    statement="""
        Bars stand side by side on level ground, with no gaps. Each is 1 wide, and heights
        gives their heights from left to right.

        Return the area of the largest upright rectangle that lies wholly within the bars. It
        may span several neighbouring bars, and is then no taller than the shortest of them.
    """,
    entry=Method("largestRectangleArea", heights=HEIGHTS, returns=Int()),
    examples=[
        Case([1, 4, 6, 3, 2], gives=9, why="3 high, across the bars 4, 6 and 3."),
        Case([3, 0, 7, 2], gives=7, why="The tallest bar alone."),
    ],
    cases=[
        Case([0], gives=0, why="one bar of no height"),
        Case([TALLEST], gives=TALLEST, why="one bar, as tall as can be"),
        Case([4, 4, 4], gives=12, why="equal bars"),
        Case([1, 2, 3, 4, 5], gives=9, why="only rising"),
        Case([5, 4, 3, 2, 1], gives=9, why="only falling"),
        Case([5, 3, 5], gives=9, why="the shortest bar reaches both ways"),
        Case([1, 1, 1, 6, 1, 1, 1], gives=7, why="low and wide beats tall"),
        Case([2, 2, 0, 2, 2, 2], gives=6, why="a zero splits the bars"),
        Case([9, 1, 6, 6, 6, 1, 1, 9], gives=18, why="the best is far from both ends"),
    ],
    worst=[
        *long_lists(HEIGHTS, PEAK, ALL_EQUAL, size=30_000),
        *long_lists(HEIGHTS, SCATTERED, size=10_000),
    ],
    growth=Growth("the count of bars", "n"),
    target="O(n) time and O(n) space, for n bars",
    approaches=["brute_force", "divide_and_conquer", "nearest_shorter", "monotonic_stack"],
    techniques={
        "divide_and_conquer": ["divide and conquer"],
        "nearest_shorter": ["dynamic programming"],
        "monotonic_stack": ["stack"],
    },
    ordinary="monotonic_stack",
    follow_ups=[
        FollowUp(
            "How would you find the largest rectangle of 1s in a grid of 0s and 1s?",
            """Treat each row as the ground. A column's bar is the run of 1s that ends in that
            row: one more than in the row above, or 0. Solve each row's histogram, in
            O(rows · columns) time in all.""",
        ),
        FollowUp(
            "What if the bars have different widths?",
            """Keep a running total of the widths, and store where each bar starts in place of its
            index. The order of pushes and pops stays the same.""",
        ),
        FollowUp(
            "Why not split at the shortest bar, and solve each side?",
            """It is right: the best rectangle spans everything or avoids that bar. But on sorted
            bars each split removes only one, so it takes O(n²), unless a segment tree finds each
            minimum in O(log n).""",
        ),
    ],
    related={
        "daily_temperatures": "the same stack, looking one way only",
        "container_with_most_water": "looks alike, but the bars in between do not matter",
    },
    hints=Hints(
        signals="""
            The best rectangle touches the top of some bar, or it could be taller. So there are
            only as many candidates as bars. What stops each one from being wider?
        """,
        brute_force="""
            Try every first and last bar, with the shortest between them as the height. Or spread
            out from each bar until a shorter one blocks it. Both take O(n²) time at worst.
        """,
        insight="""
            A bar's rectangle stays open until a shorter bar arrives. The open ones rise from left
            to right, so a new bar closes only the most recent. It can itself reach back over
            all that it closes.
        """,
        invariant="""
            A stack holds (start, height) for each open rectangle, with the tallest on top. Every
            bar from that start to the latest one is at least that tall.
        """,
        outline="""
            for each bar, and then one more of height 0:
                start = its index
                while the top rectangle is at least as tall as this bar:
                    pop it, and measure it from its start up to this index
                    start = its start
                push (start, this bar's height)
            answer with the largest area measured
        """,
        trap="""
            A rectangle reaches to the left of its own bar too: in [5, 3, 5] the 3 spans all
            three. And rectangles that are still open after the last bar must be measured.
        """,
    ),
)
