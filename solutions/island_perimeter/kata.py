from itertools import product
from math import isqrt

from harness.generators.grids import filled, winding
from harness.generators.terrain import digits, region, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int, OneOf

SIDE = 100
Map = list[list[int]]


def land_of(grid: Map) -> set[tuple[int, int]]:
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}


def without_lakes(rows: int, columns: int, land: set[tuple[int, int]]) -> Map:
    water = set(product(range(-1, rows + 1), range(-1, columns + 1))) - land
    sea = region(water, (-1, -1))
    return [[int((r, c) not in sea) for c in range(columns)] for r in range(rows)]


def is_one_island(grid: Map) -> bool:
    land = land_of(grid)
    return bool(land) and region(land, min(land)) == land


def has_no_lake(grid: Map) -> bool:
    return without_lakes(len(grid), len(grid[0]), land_of(grid)) == grid


def island(dice: Dice, size: int) -> Args:
    grid = small_map(dice, size + 1, (0, 1), (0, 0, 1, 1, 1), (0, 1, 1))
    land = land_of(grid) or {(0, 0)}
    return (without_lakes(len(grid), len(grid[0]), region(land, dice.choice(sorted(land)))),)


KATA = Kata(
    number=463,
    title="Island Perimeter",
    difficulty="easy",
    pattern="graphs",
    statement="""
        grid is a map of square cells with sides of length 1. A 1 is land and a 0 is water, and
        all that lies outside the map is water too.

        The land forms exactly one island: steps up, down, left and right over land lead from
        any land cell to any other. The island has no lakes, so such steps over water lead from
        any water cell to the outside.

        Return the length of the island's coast.
    """,
    entry=Method("islandPerimeter", grid=Grid(OneOf(0, 1), 1, SIDE), returns=Int()),
    rules=[
        Rule("there is exactly one island", is_one_island),
        Rule("the island has no lakes", has_no_lake),
    ],
    examples=[
        Case(digits("011 011"), gives=8, why="A square with sides of length 2."),
        Case(digits("101 111"), gives=12, why="The outline would be 10, and the bay adds 2."),
    ],
    cases=[
        Case([[1]], gives=4, why="one cell"),
        Case(digits("000 010 000"), gives=4, why="one cell in the middle"),
        Case(digits("00 01"), gives=4, why="land only in the last cell"),
        Case(digits("111 111 111"), gives=12, why="a cell with no coast"),
        Case([[1] * SIDE], gives=202, why="the longest row"),
        Case([[1]] * SIDE, gives=202, why="the longest column"),
    ],
    generate=island,
    random_cases=160,
    max_random_size=14,
    worst=[
        Worst("a large map that is all land", lambda d, n: (filled(isqrt(n), 1),), 50**2),
        Worst("a long winding island", lambda d, n: (winding(isqrt(n), 1, 0),), 70**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(1) space, for n cells",
    approaches=["depth_first", "count_exposed_sides", "subtract_shared_sides"],
    techniques={
        "depth_first": ["depth-first search"],
        "count_exposed_sides": ["matrix"],
        "subtract_shared_sides": ["matrix"],
    },
    ordinary="count_exposed_sides",
    hints=Hints(
        signals="""
            The coast is made of pieces of length 1, each of them the side of a cell. Ask what
            you need to know to tell whether one given side is coast.
        """,
        brute_force="""
            You could walk over the island from cell to cell with a set of seen cells, and count
            each step that would land in water. That works, but the walk and the set do nothing
            that a plain scan would not.
        """,
        insight="""
            A side is coast exactly when it has land on one hand and water on the other. That
            depends on two cells only, so you can visit the land in any order.
        """,
        invariant="""
            The total is the number of sides that face water, among the land cells scanned so
            far. No side is counted twice, since a piece of coast belongs to just one land cell.
        """,
        outline="""
            for each land cell:
                for each of its four neighbours:
                    add 1 if that is outside the map or is water
            return the total
        """,
        trap="""
            The edge of the map is coast too. Test for it before you read a neighbour, since
            index -1 quietly reads the far side of the map.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if the island could have lakes, whose shores must not count?",
            """Put a frame of water round the map, and search the water from a corner of the
            frame. Count each step of that search which runs into land. It never gets to a
            lake.""",
        ),
        FollowUp(
            "How would you keep the answer up to date as land is added?",
            """A new cell adds 4, less 2 for each of its neighbours that is land. That is O(1)
            for each cell.""",
        ),
    ],
    related={
        "max_area_of_island": "measuring islands when there are several",
        "number_of_islands": "a question about land that does need a search",
    },
)
