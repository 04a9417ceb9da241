from harness.generators.intervals import crowded, scattered
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Interval, List

LONGEST, BOUND = 10**5, 10**7
SPAN = Interval(1, BOUND)


def around_the_ends(dice: Dice, size: int) -> Args:
    """Most queries are at an end of some interval, or just to one side of it."""
    intervals = crowded(dice, SPAN, size)
    points = [dice.choice(dice.choice(intervals)) for _ in range(dice.randint(1, size + 2))]
    nudged = [point + dice.choice((-2, -1, 0, 0, 0, 1, 2)) for point in points]
    return intervals, [max(1, min(BOUND, point)) for point in nudged]


def long_overlaps(dice: Dice, size: int) -> Args:
    """Many intervals hold each query, and a query near an end lies in none."""
    intervals = scattered(dice, size, range(BOUND // 10, BOUND // 2), BOUND // 10, BOUND)
    return intervals, dice.ints(size, 1, BOUND)


def nested(dice: Dice, size: int) -> Args:
    intervals = [[size - reach, size + reach] for reach in range(size)]
    return dice.shuffled(intervals), dice.ints(size, 1, 2 * size)


KATA = Kata(
    number=1851,
    title="Minimum Interval to Include Each Query",
    difficulty="hard",
    pattern="intervals",
    statement="""
        Each interval [start, end] holds the whole numbers from start to end, both
        included. Its size is how many it holds: end - start + 1.

        For each number in queries, find the size of the smallest interval that holds
        it, or -1 if none does. Return these answers in the order of queries.
    """,
    entry=Method(
        "minInterval",
        intervals=List(SPAN, 1, LONGEST),
        queries=List(Int(1, BOUND), 1, LONGEST),
        returns=List(Int()),
    ),
    examples=[
        Case(
            [[2, 9], [4, 6], [6, 7]],
            [6, 3, 10, 5],
            gives=[2, 8, -1, 3],
            why="All three hold 6, and [6, 7] is the smallest. None holds 10.",
        ),
        Case([[8, 8], [1, 3]], [8, 5, 8], gives=[1, -1, 1], why="A query may be asked twice."),
    ],
    cases=[
        Case([[1, 1]], [1], gives=[1], why="one point"),
        Case([[3, 5]], [2, 3, 5, 6], gives=[-1, 3, 3, -1], why="at and next to both ends"),
        Case([[1, BOUND]], [BOUND, 1], gives=[BOUND, BOUND], why="the largest interval"),
        Case([[2, 4], [2, 4]], [4, 5], gives=[3, -1], why="the same interval twice"),
        Case([[1, 9], [2, 2], [3, 3]], [3, 5], gives=[1, 9], why="two end before the next query"),
        Case([[1, 5], [4, 6]], [4], gives=[3], why="the smallest is not the first to end"),
        Case([[3, 5], [4, 9]], [4], gives=[3], why="the smallest is not the last to start"),
    ],
    generate=around_the_ends,
    worst=[
        Worst("many long intervals that overlap", long_overlaps, 20_000),
        Worst("many intervals, one inside another", nested, 5000),
    ],
    growth=Growth("the number of intervals, and of queries", "n"),
    target="O(n log n + q log q) time and O(n + q) space, for n intervals and q queries",
    approaches=["brute_force", "smallest_first", "sweep_with_heap"],
    techniques={
        "smallest_first": ["union-find", "sorting"],
        "sweep_with_heap": ["heap", "intervals"],
    },
    ordinary="sweep_with_heap",
    follow_ups=[
        FollowUp(
            "What if each query must be answered before you see the next?",
            """The answer changes only at a start, or just after an end. Run the sweep once with
            those points as the queries, and keep the results. Each real query is then a binary
            search for the last such point at or before it.""",
        ),
        FollowUp(
            "What if you want how many intervals hold each query?",
            """Sort the starts and the ends separately. The count is the number of starts at or
            before the query, less the number of ends before it: two binary searches, and no
            heap.""",
        ),
    ],
    related={
        "meeting_rooms_ii": "a sweep with a heap of the intervals that are open",
        "meeting_rooms_iii": "a sweep in which the heap decides who is next",
    },
    hints=Hints(
        signals="""
            There can be 100,000 intervals and as many queries, so they cannot all meet. But you
            are given every query at once, and nothing says in which order to work them out.
        """,
        brute_force="""
            For each query, look at every interval and keep the smallest that holds it. That is
            O(n · q), for n intervals and q queries.
        """,
        insight="""
            Take the queries from low to high. An interval then becomes a candidate once, and
            stops being one once. Among the candidates you only ever want the smallest, which
            suits a heap.
        """,
        invariant="""
            At each query, the heap has every interval that holds it, by size. It may also have
            some that are over, and they do no harm unless they are on top.
        """,
        outline="""
            sort the intervals by start
            for each query, from low to high:
                push (size, end) for each interval that has now started
                pop while the top ends before the query
                note the top's size for this query, or -1
            give the notes in the order that was asked
        """,
        trap="""
            Push before you pop, since an interval can start and end between two queries. More
            than one may need popping, and one that ends exactly at the query still holds it.
        """,
    ),
)
