from functools import partial
from itertools import pairwise
from math import inf

from harness.generators.grids import in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Record, Unordered

BOUND = 10**4
MOST = 10**4
COORDINATE = Int(-BOUND, BOUND)
POINTS = List(Record(x=COORDINATE, y=COORDINATE), 1, MOST)


def squared(point: list[int]) -> int:
    return point[0] ** 2 + point[1] ** 2


def clear_cuts(points: list[list[int]]) -> list[int]:
    """Each k for which no tie leaves the answer in doubt."""
    distances = sorted(map(squared, points))
    return [k for k, (a, b) in enumerate(pairwise([*distances, inf]), 1) if a < b]


def with_a_clear_cut(dice: Dice, size: int) -> Args:
    points = POINTS.random(dice, size + 2)
    cuts = clear_cuts(points)
    return points, dice.choice(cuts[:-1] or cuts)


def scattered(dice: Dice, size: int, in_order: bool = False) -> Args:
    points = in_rows(dice.ints(2 * size, -BOUND, BOUND), 2)
    if in_order:
        points.sort(key=squared)
    cuts = clear_cuts(points)
    return points, cuts[len(cuts) // 2]


KATA = Kata(
    number=973,
    title="K Closest Points to Origin",
    difficulty="medium",
    pattern="heap",
    statement="""
        Each item of points is a point [x, y] on a plane. Return the k points that are nearest
        to [0, 0], in any order. Distance is measured in a straight line: the square root of x *
        x + y * y.

        A point that is listed twice counts as two points. There is never a tie between a point
        that belongs in the answer and one that does not.
    """,
    entry=Method("kClosest", points=POINTS, k=Int(1, MOST), returns=Unordered(List(Int()))),
    rules=[
        Rule("k ≤ len(points)", lambda points, k: k <= len(points)),
        Rule(
            "the k nearest are strictly nearer than the rest",
            lambda points, k: k in clear_cuts(points),
        ),
    ],
    examples=[
        Case(
            [[0, 5], [3, -3], [-6, 1]],
            1,
            gives=[[3, -3]],
            why="The squares of the distances are 25, 18 and 37.",
        ),
        Case([[2, 1], [7, 0], [-1, 2]], 2, gives=[[2, 1], [-1, 2]], why="Both are equally near."),
    ],
    cases=[
        Case([[0, 0]], 1, why="only the origin"),
        Case([[4, 1], [1, 1], [2, 9]], 3, why="every point is wanted"),
        Case([[1, 1], [5, 5], [1, 1]], 2, why="a point that is listed twice"),
        Case([[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1]], 4, why="four at one distance"),
        Case([[4, 4], [0, 5]], 1, why="the nearer point has the larger coordinate"),
        Case([[BOUND, 1], [BOUND, 0]], 1, why="distances that barely differ"),
        Case([[BOUND, BOUND], [-BOUND, -BOUND]], 2, why="the far corners"),
    ],
    generate=with_a_clear_cut,
    worst=[
        Worst("thousands of points", scattered, MOST),
        Worst("points in order of distance", partial(scattered, in_order=True), 1000),
    ],
    growth=Growth("the number of points", "n"),
    target="O(n log k) time and O(k) space, for the k nearest of n points",
    approaches=["brute_force", "min_heap", "max_heap", "quickselect"],
    techniques={"min_heap": ["heap"], "max_heap": ["heap"], "quickselect": ["divide and conquer"]},
    follow_ups=[
        FollowUp(
            "What if the points do not fit in memory?",
            """The heap of size k reads each point once and stores only k, so it works on a
            stream. Across machines, let each find its own k nearest, and then take the k
            nearest of those.""",
        ),
        FollowUp(
            "What if many queries ask about different centres?",
            """Build a k-d tree, which splits the points by x and by y in turn. A query keeps
            its best points in a heap, and skips any region that is farther away than the worst
            of them.""",
        ),
    ],
    related={
        "kth_largest_element_in_an_array": "the same selection, on plain numbers",
        "top_k_frequent_elements": "the best k by another measure",
    },
    ordinary="max_heap",
    hints=Hints(
        signals="""
            You want the best k of many items, by one measure, and in any order. So most of what
            a full sort works out is never used.
        """,
        brute_force="""
            Sort all the points by distance, and take the first k. That is O(n log n) for n
            points, even when k is 1.
        """,
        insight="""
            Keep a shortlist of k points. A new point only has to beat the farthest one on it,
            so that is the one to have at hand. Squared distances compare just as distances do.
        """,
        invariant="""
            The heap holds the k nearest of the points seen so far, or all of them if there are
            fewer, with the farthest on top.
        """,
        outline="""
            for each point:
                push it, with minus its squared distance as the key
                if the heap holds more than k: pop the top
            answer with the points in the heap
        """,
        trap="""
            To keep the nearest points, the heap must give up the farthest. And different points
            can be equally far, so a dict from distance to point loses some.
        """,
    ),
)
