from math import isqrt

from harness.generators.grids import filled, speckled, winding
from harness.generators.terrain import digits, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int, OneOf

SIDE = 50


def archipelago(dice: Dice, size: int) -> Args:
    return (small_map(dice, size, (0, 0, 1), (0, 1), (0, 0, 1, 1, 1), (0, 1, 1, 1)),)


KATA = Kata(
    number=695,
    title="Max Area of Island",
    difficulty="medium",
    pattern="graphs",
    statement="""
        grid is a map in which 1 is land and 0 is water. Land cells belong to one island if
        steps up, down, left or right over land lead from one to the other. Cells that meet only
        at a corner are not joined.

        An island's area is its number of cells. Return the largest area on the map, or 0 if
        there is no land. You may change grid.
    """,
    entry=Method("maxAreaOfIsland", grid=Grid(OneOf(0, 1), 1, SIDE), returns=Int()),
    examples=[
        Case(digits("1001 1011 0101"), gives=4, why="The islands have areas 2, 1 and 4."),
        Case(digits("00 00"), gives=0, why="There is no land."),
    ],
    cases=[
        Case([[1]], gives=1, why="one cell of land"),
        Case([[0]], gives=0, why="one cell of water"),
        Case(digits("1101"), gives=2, why="land at both ends of a row"),
        Case(digits("1 0 1 1"), gives=2, why="land at both ends of a column"),
        Case(digits("11 11"), gives=4, why="two ways to the same cell"),
        Case(digits("101 111"), gives=5, why="an island that turns upwards"),
        Case(digits("111 101 111"), gives=8, why="an island with a lake"),
    ],
    generate=archipelago,
    random_cases=200,
    max_random_size=20,
    worst=[
        # Exploring again from every cell gets a note at this size.
        Worst("a map that is all land", lambda d, n: (filled(isqrt(n), 1),), 30**2),
        Worst(
            "a large map of many islands", lambda d, n: (speckled(d, isqrt(n), (0, 1)),), SIDE**2
        ),
        Worst("one long strip of land", lambda d, n: (winding(isqrt(n), 1, 0),), 46**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "depth_first", "breadth_first"],
    techniques={"depth_first": ["depth-first search"], "breadth_first": ["breadth-first search"]},
    ordinary="depth_first",
    hints=Hints(
        signals="""
            Land cells form groups through their neighbours, and you need each group's size. An
            island can have any shape, so rows and columns alone will not measure it.
        """,
        brute_force="""
            From each land cell, explore all that you can reach, and count it. An island of a
            thousand cells is then measured a thousand times.
        """,
        insight="""
            Turn each cell to water as you count it. The area from a cell is then 1 plus the
            areas from its four neighbours, and no cell can be counted again, by this search or
            a later one.
        """,
        invariant="""
            Each cell that has been sunk was counted exactly once. Between searches, every
            island is either whole or gone.
        """,
        outline="""
            the area from a cell:
                0 if it is off the map or is water
                otherwise sink it, and add 1 to the areas from its four neighbours
            return the largest area from any cell
        """,
        trap="""
            Sink a cell before you visit its neighbours. Add up what all four calls give: you
            want the whole island, not its longest arm.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if you may turn one water cell into land?",
            """Label each island and note its area. For each water cell, add 1 to the areas of
            the different islands beside it. That is still O(n).""",
        ),
        FollowUp(
            "What if the map must not be changed?",
            """Keep a set of seen cells, and treat a seen cell as water. The time and space are
            still O(n).""",
        ),
    ],
    related={
        "number_of_islands": "counting the islands and not their cells",
        "flood_fill": "the same spread, from one given cell",
    },
)
