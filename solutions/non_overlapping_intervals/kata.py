from harness.generators.intervals import crowded, in_a_row, scattered
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Interval, List

BOUND = 5 * 10**4
MOST = 10**5
INTERVAL = Interval(-BOUND, BOUND, strict=True)
# The best four are the first. [5,7] overlaps fewer intervals than any other, but costs two of them.
LURE = [[0, 3], [3, 6], [6, 9], [9, 12], [5, 7], *[[2, 4]] * 3, *[[8, 10]] * 3]


def short_ones(dice: Dice, size: int) -> Args:
    """As dense at any size. The last one is always worth keeping."""
    reach = min(BOUND, size // 2 + 3)
    return ([*scattered(dice, size - 1, range(1, 7), -reach, reach - 1), [reach - 1, reach]],)


def backwards_row(dice: Dice, size: int) -> Args:
    return (in_a_row(dice, size, range(1, 6), range(1), start=-BOUND)[::-1],)


def long_ones(dice: Dice, size: int) -> Args:
    return (scattered(dice, size, range(BOUND // 5, BOUND), -BOUND, BOUND),)


KATA = Kata(
    number=435,
    title="Non-overlapping Intervals",
    difficulty="medium",
    pattern="intervals",
    statement="""
        Each item of intervals is a stretch [start, end] of the number line, and they come in no
        particular order. Two overlap if each starts before the other ends, so two that only
        touch at an end do not.

        You want to be left with stretches of which no two overlap. Return the fewest items
        that you must throw away.
    """,
    entry=Method("eraseOverlapIntervals", intervals=List(INTERVAL, 1, MOST), returns=Int()),
    examples=[
        Case(
            [[6, 9], [0, 8], [2, 4], [4, 6]],
            gives=1,
            why="Throw away [0,8]. The other three only touch.",
        ),
        Case([[-3, 5], [-3, 5], [7, 8], [0, 2]], gives=2, why="Keep [7,8] and any one other."),
    ],
    cases=[
        Case([[-2, -1]], gives=0, why="one interval, below zero"),
        Case([[4, 7]] * 4, gives=3, why="all are the same"),
        Case([[-2, 0], [-1, 1]], gives=1, why="an end at zero"),
        Case([[-3, -1], [-2, 0]], gives=1, why="an end at -1"),
        Case([[0, 5], [4, 6], [5, 10]], gives=1, why="the shortest has to go"),
        Case(LURE, gives=7, why="the one with the fewest overlaps has to go"),
        Case([[BOUND - 1, BOUND], [-BOUND, 1 - BOUND]], gives=0, why="both ends of the range"),
        Case([[-BOUND, BOUND], [-BOUND, 0], [0, BOUND]], gives=1, why="the whole range"),
    ],
    generate=lambda dice, size: (crowded(dice, INTERVAL, size),),
    worst=[
        Worst("a great many short intervals", short_ones, MOST),
        Worst("a long row, given backwards", backwards_row, MOST // 10),
        Worst("thousands of long intervals", long_ones, MOST // 20),
        Worst("thousands of equal intervals", lambda d, n: ([[1, 2]] * n,), MOST // 4),
    ],
    growth=Growth("the number of intervals", "n"),
    target="O(n log n) time and O(n) space, for n intervals",
    approaches=["brute_force", "keep_or_skip", "drop_the_later_end", "earliest_end"],
    techniques={
        "keep_or_skip": ["dynamic programming"],
        "drop_the_later_end": ["greedy", "sorting"],
        "earliest_end": ["greedy", "sorting"],
    },
    follow_ups=[
        FollowUp(
            "Why not keep the shortest first, or the earliest to start?",
            """In [0,5], [4,6], [5,10], the shortest blocks both the others. In [0,9], [1,2],
            [3,4], the earliest to start does. Only the end says how much room is left for the
            rest.""",
        ),
        FollowUp(
            "What if each interval has a value, and you want the most value kept?",
            """The greedy rule fails, since one interval may be worth more than several. Sort by
            end, and for each take the better of skipping it and adding its value to the best
            that ends by its start. With binary search, that is O(n log n).""",
        ),
        FollowUp(
            "What is the fewest points such that every interval, ends included, holds one?",
            """Sort by end. Whenever an interval starts after the last point placed, place a
            point at its end. It is the same pass, except that intervals which touch now share a
            point.""",
        ),
    ],
    related={
        "meeting_rooms": "asks only whether the answer is 0",
        "meeting_rooms_ii": "adds rooms in place of dropping meetings",
        "longest_increasing_subsequence": "another longest chain, but in an order that is fixed",
    },
    ordinary="earliest_end",
    hints=Hints(
        signals="""
            You choose among intervals that come in no order, each counts the same, and only
            a number is asked for. With 100,000 of them there is time for O(n log n), but
            not for every pair. Of two that overlap, which would you rather lose?
        """,
        brute_force="""
            Try every subset, which is O(2ⁿ). Or sort, and find the longest chain that ends in
            each interval by looking at all the earlier ones: O(n²), too much for 100,000.
        """,
        insight="""
            Throwing away the fewest is keeping the most. Whichever interval you keep first,
            all that matters to the rest is where it ends. So keep the one that ends
            soonest: it leaves the most room for the others. This greedy choice never has to
            be undone.
        """,
        invariant="""
            You have kept as many of the intervals so far as can be kept, and of all the ways to
            keep that many, yours finishes soonest.
        """,
        outline="""
            sort the intervals by end
            for each interval:
                if it starts before the last one kept ends:
                    count it as thrown away
                otherwise:
                    keep it, and note its end
        """,
        trap="""
            An interval that you threw away must not block later ones. And before any is kept,
            remember that a start can be far below zero.
        """,
    ),
)
