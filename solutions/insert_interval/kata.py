from itertools import pairwise

from harness.generators.intervals import Intervals, in_a_row, placed
from harness.problem import Args, Case, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Interval, List

BOUND = 10**5
MOST = 10**4
INTERVAL = Interval(0, BOUND)
# In a large case, an interval and the gap after it take no more than this.
PITCH = BOUND // MOST


def sorted_and_apart(intervals: Intervals, _: list[int]) -> bool:
    return all(earlier[1] < later[0] for earlier, later in pairwise(intervals))


def near_some_ends(dice: Dice, size: int) -> Args:
    """Each end of the new interval is on an old end or next to one."""
    row = in_a_row(dice, dice.randint(1, size), range(5), range(1, 5))
    near = [point + step for interval in row for point in interval for step in (-1, 0, 1)]
    at = dice.randrange(len(near))
    other = dice.choice(near if dice.chance(0.6) else near[at : at + 4])
    *row, new = placed(dice, INTERVAL, [*row, sorted([near[at], other])])
    return row, new


def long_row(dice: Dice, size: int) -> Intervals:
    return in_a_row(dice, size, range(2, PITCH // 2 + 1), range(3, PITCH // 2 + 1), start=2)


def over_the_back_half(dice: Dice, size: int) -> Args:
    row = long_row(dice, size)
    return row, [row[size // 2][1], row[-1][1]]


def into_the_last_gap(dice: Dice, size: int) -> Args:
    row = long_row(dice, size)
    return row, [row[-2][1] + 1, row[-1][0] - 1]


KATA = Kata(
    number=57,
    title="Insert Interval",
    difficulty="medium",
    pattern="intervals",
    statement="""
        Each item of intervals is a stretch [start, end] of the number line, with both ends
        included. They run from left to right, and no two have a point in common.

        Add one more stretch, newInterval. It fuses with all those that it has a point in common
        with, even just an end, into a single stretch. Return all the stretches, still from left
        to right. You may change intervals or build a new list.
    """,
    entry=Method(
        "insert",
        intervals=List(INTERVAL, 0, MOST),
        newInterval=INTERVAL,
        returns=List(List(Int())),
    ),
    rules=[Rule("each item of intervals starts after the one before it ends", sorted_and_apart)],
    examples=[
        Case(
            [[0, 2], [4, 7], [9, 10], [13, 15], [18, 20]],
            [6, 13],
            gives=[[0, 2], [4, 15], [18, 20]],
            why="It overlaps [4,7], covers [9,10] and touches [13,15].",
        ),
        Case(
            [[2, 4], [9, 11]],
            [5, 7],
            gives=[[2, 4], [5, 7], [9, 11]],
            why="It meets nothing: there is a gap between 4 and 5.",
        ),
    ],
    cases=[
        Case([], [3, 8], gives=[[3, 8]], why="there are no intervals yet"),
        Case([], [0, 0], gives=[[0, 0]], why="only a point, at zero"),
        Case([[1, 4]], [0, 0], gives=[[0, 0], [1, 4]], why="it goes first"),
        Case([[0, 0]], [1, 4], gives=[[0, 0], [1, 4]], why="it goes last"),
        Case([[2, 9]], [4, 5], gives=[[2, 9]], why="it lies inside another"),
        Case([[2, 9]], [2, 9], gives=[[2, 9]], why="it is there already"),
        Case([[0, 3], [6, 8]], [3, 6], gives=[[0, 8]], why="it fills a gap exactly"),
        Case([[0, 0], [BOUND, BOUND]], [0, BOUND], gives=[[0, BOUND]], why="the whole range"),
        Case(
            [[0, BOUND - 1]],
            [BOUND, BOUND],
            gives=[[0, BOUND - 1], [BOUND, BOUND]],
            why="it is the last point of the range",
        ),
    ],
    generate=near_some_ends,
    worst=[
        Worst("a long list, of which half is swallowed", over_the_back_half, MOST),
        Worst("a long list with room near its end", into_the_last_gap, MOST),
        Worst("a long list with room at its front", lambda d, n: (long_row(d, n), [0, 1]), MOST),
        Worst("a long list that is all swallowed", lambda d, n: (long_row(d, n), [0, BOUND]), MOST),
    ],
    growth=Growth("the number of intervals", "n"),
    ordinary="before_and_after",
    hints=Hints(
        signals="""
            The intervals are in order and apart already, and just one newcomer disturbs them.
            A single scan from the left should do, with no sorting.
        """,
        brute_force="""
            Append the new interval, sort, and join the neighbours that meet. It works, but it
            is O(n log n) in general, and it checks pairs that you know to be apart.
        """,
        insight="""
            The old intervals fall into three runs: those that end before the new one starts,
            those that meet it, and those that start after it ends. Only the middle run changes.
        """,
        invariant="""
            The interval in your hand covers newInterval and every old one that has met it so
            far. All that you have put in the result lies wholly to its left.
        """,
        outline="""
            copy the intervals that end before the new one starts
            while the next interval meets the new one:
                widen the new one, on both sides, to cover it
            add the new one
            copy the rest
        """,
        trap="""
            Any of the three runs can be empty. The new interval has to reach the result even
            when it meets nothing, and even when nothing comes after it.
        """,
    ),
)
