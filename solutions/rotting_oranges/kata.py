from math import isqrt

from harness.generators.grids import filled, winding
from harness.generators.terrain import digits, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int, OneOf

SIDE = 10


def crate(dice: Dice, size: int) -> Args:
    grid = small_map(dice, size, [1] * 9 + [0, 2], [1] * 4 + [0], [1] * 8 + [0], (0, 1, 1, 2))
    for _ in range(dice.randint(0, 2)):
        dice.choice(grid)[dice.randrange(len(grid[0]))] = 2
    return (grid,)


def rotten_corner(grid: list[list[int]]) -> Args:
    grid[0][0] = 2
    return (grid,)


KATA = Kata(
    number=994,
    title="Rotting Oranges",
    difficulty="medium",
    pattern="graphs",
    statement="""
        grid shows a crate. Each cell is 0 if it is empty, 1 if it holds a fresh orange, or 2 if
        it holds a rotten one.

        In each minute, all the fresh oranges that are directly above, below, left or right of a
        rotten one turn rotten together. They can pass it on from the next minute.

        Return how many minutes go by until no orange is fresh, or -1 if some orange stays fresh
        for ever. You may change grid.
    """,
    entry=Method("orangesRotting", grid=Grid(OneOf(0, 1, 2), 1, SIDE), returns=Int()),
    examples=[
        Case(
            digits("2101 1112"),
            gives=2,
            why="Four oranges rot in the first minute, and the last in the second.",
        ),
        Case(digits("210 001"), gives=-1, why="The rot cannot cross a corner."),
        Case(digits("20 02"), gives=0, why="No orange is fresh to begin with."),
    ],
    cases=[
        Case([[0]], gives=0, why="an empty crate"),
        Case([[1]], gives=-1, why="one fresh orange"),
        Case([[2]], gives=0, why="one rotten orange"),
        Case(digits("21112"), gives=2, why="rot from both ends"),
        Case(digits("1112"), gives=3, why="rot that spreads to the left"),
        Case(digits("201"), gives=-1, why="a gap in a row"),
        Case(digits("2 0 1"), gives=-1, why="a gap in a column"),
        Case(digits("210211"), gives=2, why="two separate groups"),
    ],
    generate=crate,
    max_random_size=SIDE - 1,
    worst=[
        Worst(
            "a long winding line of oranges",
            lambda d, n: rotten_corner(winding(isqrt(n), 1, 0)),
            SIDE**2,
        ),
        Worst("a full crate", lambda d, n: rotten_corner(filled(isqrt(n), 1)), SIDE**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["rescan_each_minute", "breadth_first"],
    techniques={
        "rescan_each_minute": ["arrays and strings"],
        "breadth_first": ["breadth-first search"],
    },
    ordinary="breadth_first",
    hints=Hints(
        signals="""
            Several oranges may be rotten from the start, and they all act in the same
            minute. Empty cells pass nothing on. Ask what decides the minute at which one
            given orange rots.
        """,
        brute_force="""
            For each minute, scan the crate for fresh oranges beside rotten ones, and then turn
            them all. Every minute reads every cell.
        """,
        insight="""
            Only the oranges that rotted in the last minute can reach anything new. Keep
            just those, starting with all that are rotten at first, and spread from them a
            minute at a time. This is a breadth-first search with many sources.
        """,
        invariant="""
            After m minutes, your list holds exactly the oranges that rotted in minute m, and
            your count is the number that are still fresh.
        """,
        outline="""
            list the rotten oranges, and count the fresh ones
            while the list is not empty and some are fresh:
                rot each fresh neighbour of the list, and lower the count
                those neighbours are the new list; add a minute
            return the minutes if none is fresh, and otherwise -1
        """,
        trap="""
            The last oranges to rot have nobody left to infect, and that round is not a minute.
            A crate with no fresh orange takes 0, even if it has no rotten one either.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if oranges differ in how long they take to rot?",
            """Steps then differ in cost, so use Dijkstra's algorithm: a heap of (minute, cell),
            with all the rotten oranges in it at minute 0.""",
        ),
        FollowUp(
            "Can you do it with O(1) extra space?",
            """Write the minute into the grid: in minute m, scan for cells that hold m + 1, and
            set their fresh neighbours to m + 2. That needs no list, but takes O(n²) time.""",
        ),
    ],
    related={
        "walls_and_gates": "the same spread, with each cell's distance kept",
        "zero_one_matrix": "the same spread, with nothing in the way",
    },
)
