from math import isqrt

from harness.generators.grids import filled, in_rows, winding
from harness.generators.terrain import digits
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int

SIDE = 50


def ranked(dice: Dice, tiers: list[list[int]]) -> Args:
    """Different heights, in which each cell is below all those of a higher tier."""
    flat = [tier + dice.random() for row in tiers for tier in row]
    rank = {value: at for at, value in enumerate(sorted(flat))}
    return (in_rows([rank[value] for value in flat], len(tiers)),)


def pool(dice: Dice, size: int) -> Args:
    """The two corners are most often low, so that the way between them decides."""
    tiers = filled(dice.randint(3, 4 if size <= 6 else size), 1)
    if dice.chance(0.85):
        tiers[0][0] = tiers[-1][-1] = 0
    return ranked(dice, tiers)


def channel(dice: Dice, side: int, *, upright: bool = False) -> Args:
    """It floods a row at a time, so the area in reach grows steadily."""
    is_low = winding(side, True, False)
    tiers = [[r if low else side for low in row] for r, row in enumerate(is_low)]
    return ranked(dice, [list(column) for column in zip(*tiers)] if upright else tiers)


def rough(dice: Dice, cells: int) -> Args:
    tiers = filled(isqrt(cells), 1)
    tiers[0][0] = tiers[-1][-1] = 0
    return ranked(dice, tiers)


KATA = Kata(
    number=778,
    title="Swim in Rising Water",
    difficulty="hard",
    pattern="graphs",
    statement="""
        grid is an n by n map of ground heights, in which each number from 0 to n * n - 1
        appears once. The water is rising: at time t, every cell of height t or less is flooded.

        You can swim up, down, left or right from one flooded cell to another, and swimming
        takes no time at all.

        Return the earliest time at which you can swim from the top left cell to the bottom
        right cell. Both of those must be flooded too.
    """,
    entry=Method(
        "swimInWater", grid=Grid(Int(0, SIDE**2 - 1), 1, SIDE, square=True), returns=Int()
    ),
    rules=[
        Rule(
            "each number from 0 to n * n - 1 appears once, where n is len(grid)",
            lambda grid: (
                sorted(cell for row in grid for cell in row) == list(range(len(grid) ** 2))
            ),
        )
    ],
    examples=[
        Case(
            digits("074 158 632"),
            gives=5,
            why="Swim by 0, 1, 5, 3 and 2. Until time 5 you are shut in.",
        ),
        Case(digits("30 21"), gives=3, why="You must wait for the first cell to flood."),
    ],
    cases=[
        Case([[0]], gives=0, why="one cell"),
        Case(digits("10 23"), gives=3, why="the goal is highest"),
        Case(digits("03 21"), gives=2, why="no way across a corner"),
        Case(*channel(Dice(), 5), gives=16, why="a channel that leads left"),
        Case(*channel(Dice(), 5, upright=True), gives=16, why="a channel that leads up"),
    ],
    generate=pool,
    random_cases=160,
    max_random_size=12,
    worst=[
        Worst("a large rough map", rough, SIDE**2),
        Worst("a long winding channel", lambda d, n: channel(d, isqrt(n)), 41**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(c log c) time and O(c) space, for c cells",
    approaches=["brute_force", "binary_search", "union_find", "dijkstra"],
    techniques={
        "binary_search": ["binary search"],
        "union_find": ["union-find"],
        "dijkstra": ["shortest paths", "heap"],
    },
    ordinary="dijkstra",
    hints=Hints(
        signals="""
            Swimming is free, so the length of a route does not matter. Ask which single cell of
            a route decides when it opens, and so what makes one route better than another.
        """,
        brute_force="""
            For each time from 0 upwards, search the flooded cells for a route. Each search
            covers again all that the one before had reached.
        """,
        insight="""
            Keep the area that you can reach, and the cells round its rim. Nothing changes until
            the lowest rim cell floods, so always take that one next.
        """,
        invariant="""
            The heap holds the rim of the area, and time is the greatest height taken so far.
            Every way out of the area crosses the rim, so no route avoids a cell that high.
        """,
        outline="""
            put the top left cell in a heap, by height
            loop:
                take the lowest cell, and raise the time to its height if that is more
                return the time if it is the goal
                push each neighbour that has never been pushed
        """,
        trap="""
            The first cell's height counts, as does the last's. A low cell behind a high one
            does not bring the time back down.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Why may a cell be marked as it is pushed, unlike in Dijkstra's usual form?",
            """The cost is on the cell, so it is the same from whichever side you enter. A later
            offer for the cell could not be better than the first.""",
        ),
        FollowUp(
            "Can you beat O(c log c)?",
            """The heights are 0 to c - 1, so a table gives the cell that floods at each time
            with no sorting. Union-find by size over those cells then takes O(c α(c)), which
            is nearly linear.""",
        ),
    ],
    related={
        "path_with_minimum_effort": "the same, with the cost on the steps",
        "min_cost_to_connect_all_points": "growing an area by its cheapest way out",
    },
)
