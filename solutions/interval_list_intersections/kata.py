from itertools import pairwise

from harness.generators.intervals import Intervals, in_a_row, placed
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Interval, List

MAX_POINT = 10**9
MAX_LENGTH = 1000
SPAN = Interval(0, MAX_POINT, strict=True)
SPANS = List(SPAN, 0, MAX_LENGTH)


def are_in_order(*lists: Intervals) -> bool:
    return all(before[1] < after[0] for spans in lists for before, after in pairwise(spans))


def two_close_rows(dice: Dice, size: int) -> Args:
    def row() -> Intervals:
        lengths, gaps = range(1, dice.choice((3, 5, 12))), range(1, dice.choice((2, 4, 7)))
        return in_a_row(dice, dice.randint(1, size), lengths, gaps, dice.randint(0, 4))

    first = row()
    both = placed(dice, SPAN, first + row())
    return both[: len(first)], both[len(first) :]


def two_long_rows(dice: Dice, size: int) -> Args:
    steps = range(1, MAX_POINT // (2 * size))
    return in_a_row(dice, size, steps, steps), in_a_row(dice, size, steps, steps)


def one_covers_many(dice: Dice, size: int) -> Args:
    return [[0, MAX_POINT]], two_long_rows(dice, size)[0]


KATA = Kata(
    number=986,
    title="Interval List Intersections",
    difficulty="medium",
    pattern="intervals",
    statement="""
        An interval [start, end] covers every real number from start to end, both included.
        Within firstList, the intervals go from left to right and share no point. The same
        holds within secondList.

        Return the stretches that both lists cover, as intervals from left to right. Make each
        as long as it can be. A stretch that is just the point x is written [x, x].
    """,
    entry=Method(
        "intervalIntersection", firstList=SPANS, secondList=SPANS, returns=List(List(Int()))
    ),
    rules=[
        Rule("at least one list is not empty", lambda first, second: bool(first or second)),
        Rule("in each list, every interval ends before the next one starts", are_in_order),
    ],
    examples=[
        Case(
            [[1, 9], [12, 14]],
            [[0, 3], [6, 12]],
            gives=[[1, 3], [6, 9], [12, 12]],
            why="[6, 12] overlaps [1, 9], and just touches [12, 14].",
        ),
        Case([[2, 4]], [[5, 8]], gives=[], why="Nothing between 4 and 5 is covered."),
    ],
    cases=[
        Case([], [[0, 1]], gives=[], why="the first list is empty"),
        Case([[0, 1]], [], gives=[], why="the second list is empty"),
        Case([[0, 1]], [[0, 1]], gives=[[0, 1]], why="equal intervals"),
        Case([[3, 5]], [[1, 3], [5, 7]], gives=[[3, 3], [5, 5]], why="a touch at each end"),
        Case([[1, 2], [3, 4]], [[0, 9]], gives=[[1, 2], [3, 4]], why="one covers the others"),
        Case([[1, 4], [5, 8]], [[2, 4], [6, 8]], gives=[[2, 4], [6, 8]], why="equal ends"),
        Case(
            [[0, 1], [MAX_POINT - 1, MAX_POINT]],
            [[MAX_POINT - 2, MAX_POINT]],
            gives=[[MAX_POINT - 1, MAX_POINT]],
            why="both ends of the range",
        ),
    ],
    generate=two_close_rows,
    worst=[
        Worst("two long lists of wide intervals", two_long_rows, MAX_LENGTH),
        Worst("one interval that covers a long list", one_covers_many, MAX_LENGTH),
    ],
    growth=Growth("the length of each list", "n"),
    target="O(m + n) time and O(1) space beside the answer, for lists of m and n intervals",
    approaches=["brute_force", "sort_together", "two_pointers"],
    ordinary="two_pointers",
    techniques={
        "sort_together": ["intervals", "sorting"],
        "two_pointers": ["intervals", "two pointers"],
    },
    follow_ups=[
        FollowUp(
            "What if one list is tiny and the other is huge?",
            """For each interval of the tiny list, binary search the huge one for the first that
            does not end before it starts, and read on while they overlap. That takes
            O(m log n) time, plus the size of the answer.""",
        ),
        FollowUp(
            "What if there are k lists?",
            """The answer is itself a sorted list with no overlaps, so intersect it with the next
            list, and so on. Or sweep over all the ends in order, and report where k intervals
            are open.""",
        ),
    ],
    related={
        "merge_intervals": "what either covers, and not what both do",
        "merge_two_sorted_lists": "the same choice of which side moves on",
    },
    hints=Hints(
        signals="""
            Both lists are already in order, and neither overlaps itself. Draw one above the
            other. Which pairs could not possibly meet?
        """,
        brute_force="""
            Try every interval of one list against every interval of the other. That is
            O(m · n), though fewer than m + n pairs can overlap.
        """,
        insight="""
            Use two pointers, one in each list. Of the two current intervals, the one that ends
            first cannot reach anything later in the other list, so you are done with it.
        """,
        invariant="""
            Every overlap that involves an interval behind either pointer is already in the
            answer.
        """,
        outline="""
            start at the front of both lists
            while neither has run out:
                take the later start and the earlier end of the two intervals
                if that start is not past that end, add them to the answer
                move on from the interval that ends first
        """,
        trap="""
            One long interval can meet several short ones, so finding an overlap is no reason to
            move both pointers. And a single shared point counts.
        """,
    ),
)
