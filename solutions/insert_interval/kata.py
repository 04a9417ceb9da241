from itertools import pairwise

from harness.generators.intervals import Intervals, in_a_row, placed
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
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
    target="O(n) time and O(n) space, for n intervals",
    approaches=["brute_force", "before_and_after", "binary_search"],
    techniques={"before_and_after": ["intervals"], "binary_search": ["binary search"]},
    follow_ups=[
        FollowUp(
            "Can binary search make it O(log n)?",
            """It finds the intervals that meet the new one in O(log n). But putting the result
            into a list shifts the later items, so the whole is still O(n).""",
        ),
        FollowUp(
            "What if new intervals keep arriving?",
            """Keep the intervals in a balanced search tree, ordered by start. An insertion that
            absorbs k of them costs O((k + 1) log n). Each is absorbed at most once, so that
            averages O(log n).""",
        ),
        FollowUp(
            "How would you remove a range instead?",
            """Use the same scan, and keep the intervals that do not meet the range. Of one that
            does, keep only the parts that stick out on the left and on the right. One interval
            may split in two.""",
        ),
    ],
    related={
        "merge_intervals": "the same fusing, when nothing is in order yet",
        "merge_two_sorted_lists": "also uses the order given in place of sorting",
    },
    ordinary="before_and_after",
    hints=Hints(
        signals="""
            Notice two promises in the statement: the intervals are already in order, and no
            two of them meet. Only the new one disturbs that. How much of the list can it
            affect?
        """,
        brute_force="""
            Append the new interval, sort, and join the neighbours that meet. It works, but it
            is O(n log n) in general, and it checks pairs that you know to be apart.
        """,
        insight="""
            Each old interval is of one of three kinds: it ends before the new one starts, it
            starts after the new one ends, or it meets the new one. Only the third kind changes,
            and all of those fuse with the new one into a single interval.
        """,
        invariant="""
            [low, high] covers newInterval and every old interval that has met it so far. Each
            of the others that you have seen lies wholly before it or wholly after it.
        """,
        outline="""
            low, high = the ends of the new interval
            for each old interval:
                if it ends before low: add it to before
                else if it starts after high: add it to after
                else: widen low and high to cover it
            answer with before, then [low, high], then after
        """,
        trap="""
            The new interval has to reach the result even when it meets nothing, and even when
            nothing comes after it. Intervals that share only an end do meet. Widen the start as
            well as the end.
        """,
    ),
)
