from math import isqrt

from harness.generators.grids import speckled, winding
from harness.generators.terrain import digits, patchwork, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

SIDE, HIGHEST = 100, 10**6


def hills(dice: Dice, size: int) -> Args:
    """Random heights, or a level maze among peaks, in which the best route may turn back."""
    mixes = range(1, 10), range(1, 100), range(1, HIGHEST + 1), (1, 2, 3, 4, 30, 60)
    if size <= 6:
        return (patchwork(dice, dice.randint(1, 4), dice.randint(2, 4), dice.choice(mixes)),)
    return (small_map(dice, size, *mixes),)


def peak_at_the_end(dice: Dice, cells: int) -> Args:
    """The last step is the steepest, so no search can stop early."""
    heights = speckled(dice, isqrt(cells), range(1, HIGHEST // 2))
    heights[-1][-1] = HIGHEST
    return (heights,)


def valley(dice: Dice, cells: int) -> Args:
    floor = winding(isqrt(cells), True, False)
    return (
        [
            [dice.randint(1, 50) if low else dice.randint(1000, HIGHEST) for low in row]
            for row in floor
        ],
    )


KATA = Kata(
    number=1631,
    title="Path With Minimum Effort",
    difficulty="medium",
    pattern="graphs",
    statement="""
        heights gives the height of each cell of a map. You walk from the top left cell to the
        bottom right cell, in steps up, down, left or right.

        A step's strain is the difference between the heights of its two cells, whether it
        climbs or descends. A walk's effort is the greatest strain of any one of its steps, or 0
        if it has none.

        Return the least effort that a walk can have.
    """,
    entry=Method("minimumEffortPath", heights=Grid(Int(1, HIGHEST), 1, SIDE), returns=Int()),
    examples=[
        Case(
            digits("135 297"), gives=2, why="Go by 1, 3, 5 and 7. No step differs by more than 2."
        ),
        Case([[9, 2, 3]], gives=7, why="A step down counts as much as a step up."),
    ],
    cases=[
        Case([[5]], gives=0, why="one cell"),
        Case(digits("44 44"), gives=0, why="level ground"),
        Case([[1], [HIGHEST]], gives=HIGHEST - 1, why="the steepest step"),
        Case(digits("111 991 111 199 111"), gives=0, why="the best walk goes left"),
        Case(digits("19111 19191 11191"), gives=0, why="the best walk goes up"),
        Case(digits("19 91"), gives=8, why="no way across a corner"),
    ],
    generate=hills,
    random_cases=160,
    max_random_size=12,
    worst=[
        Worst("a large rugged map", peak_at_the_end, 80**2),
        Worst("a long winding valley", valley, 31**2),
        Worst("a long narrow map", lambda d, n: (patchwork(d, n, 8, range(1, HIGHEST + 1)),), SIDE),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n log n) time and O(n) space, for n cells",
    approaches=["brute_force", "binary_search", "union_find", "dijkstra"],
    techniques={
        "binary_search": ["binary search"],
        "union_find": ["union-find"],
        "dijkstra": ["shortest paths"],
    },
    ordinary="dijkstra",
    hints=Hints(
        signals="""
            You want a best route, judged by its worst step and not by a sum. It may wind in
            all four directions, and its length does not count. Can going further ever lower
            a route's effort?
        """,
        brute_force="""
            Try every walk that repeats no cell, and keep the least effort. Even a 7 by 7 map
            has hundreds of millions of them.
        """,
        insight="""
            Effort never falls as a walk goes on. So if you always extend the walk with the
            least effort so far, the first one that you take for a cell is that cell's best.
            This is Dijkstra's algorithm, with a maximum in place of a sum.
        """,
        invariant="""
            best holds the least effort found so far for each cell. Entries leave the heap in
            rising order of effort, so the first for a cell is final.
        """,
        outline="""
            put the top left cell in a heap, with effort 0
            loop:
                take the entry with the least effort; return that if it is the goal
                for each neighbour:
                    its effort is the larger of this effort and the step's strain
                    if that beats its best, record it and push it
        """,
        trap="""
            Combine with max, not with +. A cell that is in the heap may still be reached more
            easily from another side, so do not close it when you push it.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if you only need to know whether an effort of x is enough?",
            """One plain search does it in O(n), taking only steps of strain x or less.
            Bisecting on x turns that into another full solution.""",
        ),
        FollowUp(
            "What if there are many queries, each with its own start and goal?",
            """Build a minimum spanning tree of the steps once. The route within that tree
            between any two cells has the least effort.""",
        ),
    ],
    related={
        "swim_in_rising_water": "the same, with the cost on the cells",
        "network_delay_time": "the same search, where costs add up",
    },
)
