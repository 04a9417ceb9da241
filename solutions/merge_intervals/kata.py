from harness.generators.intervals import crowded, in_a_row, scattered
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Interval, List, Unordered

BOUND = 10**4
MOST = 10**4
INTERVAL = Interval(0, BOUND)
INTERVALS = List(INTERVAL, 1, MOST)


def close_or_loose(dice: Dice, size: int) -> Args:
    return (crowded(dice, INTERVAL, size) if dice.chance(0.6) else INTERVALS.random(dice, size),)


def mostly_apart(dice: Dice, size: int) -> Args:
    """Single points, one in ten of which reaches out to its neighbour."""
    return (dice.shuffled([[point, point + dice.chance(0.1)] for point in range(size)]),)


def one_chain(dice: Dice, size: int) -> Args:
    """Each interval is the only bridge between its two neighbours."""
    return (in_a_row(dice, size, range(1, 2), range(1))[::-1],)


def covered_at_last(dice: Dice, size: int) -> Args:
    return ([[point, point] for point in range(1, size)] + [[0, size]],)


def all_long(dice: Dice, size: int) -> Args:
    return (scattered(dice, size, range(8000, 9900), 0, BOUND),)


KATA = Kata(
    number=56,
    title="Merge Intervals",
    difficulty="medium",
    pattern="intervals",
    statement="""
        Each item of intervals is a stretch [start, end] of the number line, with both ends
        included. The items come in no particular order.

        Wherever two stretches have a point in common, even just an end, replace them with one
        that covers both. Keep on until no two have a point in common, and return the stretches
        that are left, in any order.
    """,
    entry=Method("merge", intervals=INTERVALS, returns=Unordered(List(Int()))),
    examples=[
        Case(
            [[9, 12], [2, 5], [14, 14], [4, 7]],
            gives=[[2, 7], [9, 12], [14, 14]],
            why="Only [2,5] and [4,7] meet.",
        ),
        Case(
            [[3, 6], [6, 8], [9, 11]],
            gives=[[3, 8], [9, 11]],
            why="The first two share the point 6. There is a gap between 8 and 9.",
        ),
    ],
    cases=[
        Case([[0, 0]], gives=[[0, 0]], why="one point, at zero"),
        Case([[0, 0], [1, 1]], gives=[[0, 0], [1, 1]], why="neighbouring points stay apart"),
        Case([[4, 4], [4, 4], [4, 4]], gives=[[4, 4]], why="copies of one point"),
        Case([[1, 20], [3, 4], [7, 9]], gives=[[1, 20]], why="one interval holds the others"),
        Case([[1, 2], [4, 5], [7, 8], [0, 9]], gives=[[0, 9]], why="the last covers the rest"),
        Case([[1, 3], [7, 9], [3, 7]], gives=[[1, 9]], why="the last joins two others"),
        Case([[BOUND, BOUND], [0, BOUND]], gives=[[0, BOUND]], why="the whole range"),
        Case(
            [[BOUND, BOUND], [0, BOUND - 1]],
            gives=[[0, BOUND - 1], [BOUND, BOUND]],
            why="the last point of the range stands alone",
        ),
    ],
    generate=close_or_loose,
    worst=[
        Worst("thousands of short intervals that seldom meet", mostly_apart, MOST),
        Worst("a long chain, given backwards", one_chain, MOST),
        Worst("thousands of points, then one long interval", covered_at_last, MOST),
        Worst("many long intervals", all_long, 1000),
    ],
    growth=Growth("the number of intervals", "n"),
    target="O(n log n) time and O(n) space, for n intervals",
    approaches=["brute_force", "sweep_line", "sort_and_extend"],
    techniques={"sweep_line": ["intervals"], "sort_and_extend": ["sorting", "intervals"]},
    follow_ups=[
        FollowUp(
            "What if the intervals arrive one at a time?",
            """Keep the merged stretches in a balanced search tree, ordered by start. Find the
            new interval's place, and absorb the neighbours that it meets. Each is absorbed at
            most once, so an arrival averages O(log n).""",
        ),
        FollowUp(
            "How would you find the gaps, such as everyone's free time?",
            """Merge all the busy intervals in order of start. Each gap runs from the end of one
            merged stretch to the start of the next.""",
        ),
        FollowUp(
            "Can you beat O(n log n)?",
            """Not by comparisons alone. But if the points are whole numbers up to a small T,
            note the furthest end for each start in a list, and scan that from the left. It
            takes O(n + T) time.""",
        ),
    ],
    related={
        "insert_interval": "one more interval for a list that is already merged",
        "meeting_rooms": "the same sort, only to ask whether any two overlap",
        "meeting_rooms_ii": "asks how deep the overlaps go",
    },
    ordinary="sort_and_extend",
    hints=Hints(
        signals="""
            You have intervals on a line and need to know which of them meet. They come in no
            order, and the answer may be in any order. With 10,000 of them, aim for O(n log n)
            and not for testing every pair.
        """,
        brute_force="""
            Look through all the pairs for two that meet, join them, and start again. Each
            search is O(n²), and there can be n of them.
        """,
        insight="""
            Sort the intervals by start, and build one stretch at a time. Once an interval
            begins beyond the end of the stretch that you are building, no later one can reach
            that stretch either.
        """,
        invariant="""
            The result covers exactly what the intervals so far cover, in order and with gaps
            between. Only its last stretch can still grow.
        """,
        outline="""
            sort the intervals by start
            for each interval:
                if it starts within the last stretch of the result:
                    make that stretch cover it
                otherwise:
                    add it as a new stretch
        """,
        trap="""
            An interval that starts later does not always end later. It may lie wholly inside
            the stretch before it.
        """,
    ),
)
