from math import isqrt

from harness.generators.grids import filled, speckled
from harness.generators.terrain import digits
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

MAX_SIDE = 500
MIXES = ((0, 0, 1), (0, 1), (0, 1), (0, 0, 1, 1, 1), (0, 1, 1, 1))


def archipelago(dice: Dice, size: int) -> Args:
    return (speckled(dice, dice.randint(2 + size // 4, 2 + size // 2), dice.choice(MIXES)),)


def comb(dice: Dice, cells: int) -> Args:
    """One island, which every water cell touches."""
    side = range(isqrt(cells))
    return ([[int(row == 0 or col % 2 == 0) for col in side] for row in side],)


def chessboard(dice: Dice, side: int) -> Args:
    return ([[(row + col) % 2 for col in range(side)] for row in range(side)],)


KATA = Kata(
    number=827,
    title="Making A Large Island",
    difficulty="hard",
    pattern="graphs",
    statement="""
        grid is a square map in which 1 is land and 0 is water. Two land cells are on the same
        island if you can walk from one to the other over land, in steps up, down, left or right.

        You may turn one water cell into land, or leave the map as it is. Return the greatest
        number of cells that an island can then have. You may change grid.
    """,
    entry=Method("largestIsland", grid=Grid(Int(0, 1), 1, MAX_SIDE, square=True), returns=Int()),
    examples=[
        Case(
            digits("101 101 010"),
            gives=6,
            why="Filling the centre joins islands of 2, 2 and 1 cells, and adds one more.",
        ),
        Case(
            digits("111 101 000"),
            gives=6,
            why="There is one island of 5 cells, so the most that you can do is add one.",
        ),
    ],
    cases=[
        Case(digits("0"), gives=1, why="one cell of water"),
        Case(digits("1"), gives=1, why="one cell of land"),
        Case(filled(3, 0), gives=1, why="no land"),
        Case(filled(3, 1), gives=9, why="no water"),
        Case(digits("111 101 111"), gives=9, why="one island on all four sides"),
        Case(digits("010 101 010"), gives=5, why="four islands of one size"),
        Case(digits("1001 0000 0000 1001"), gives=2, why="land in the corners"),
        Case(digits("11000 11000 00001 00110 00001"), gives=5, why="two choices are as good"),
        Case(
            digits("111000 110000 000000 000000 011011 000001"),
            gives=6,
            why="islands that are too far apart to join",
        ),
        Case(
            digits("111000 110000 000000 000000 111011 000001"),
            gives=7,
            why="the largest island is not the one to extend",
        ),
    ],
    generate=archipelago,
    random_cases=200,
    max_random_size=24,
    worst=[
        Worst("a large island with a very long coast", comb, 160**2),
        Worst("thousands of tiny islands", chessboard, 80),
        Worst("a large random map", lambda d, n: (speckled(d, n, (0, 0, 1, 1, 1)),), 60),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "credit_the_coast", "label_the_islands"],
    techniques={
        "credit_the_coast": ["breadth-first search"],
        "label_the_islands": ["depth-first search", "union-find"],
    },
    ordinary="label_the_islands",
    follow_ups=[
        FollowUp(
            "What if you are asked about many cells, each on its own?",
            """Label the islands once. Each question then looks at four neighbours and adds up the
            areas of their different labels, in O(1) time.""",
        ),
        FollowUp(
            "What if each cell that you fill stays land?",
            """Labels would have to be rewritten at each merge. Use union-find with a size at each
            root: a new cell makes at most four joins, in nearly constant time.""",
        ),
    ],
    related={
        "max_area_of_island": "the same map, with no cell to fill",
        "number_of_islands_ii": "every cell that is filled stays land",
    },
    hints=Hints(
        signals="""
            There may be 250,000 cells to choose from, so each choice must be judged in a few
            steps. What would you need to know about a water cell's four neighbours?
        """,
        brute_force="""
            Fill each water cell in turn, measure its island, and drain it again. A large island
            is then explored once for every cell on its coast.
        """,
        insight="""
            The islands are the same whichever cell you try. Explore each once with a depth-first
            search, give its cells a label, and note its area. A water cell is then worth 1, plus
            the areas of the different labels beside it.
        """,
        invariant="""
            After the first pass, two land cells have the same label just when they are on the
            same island, and each label's area is known. The second pass changes nothing.
        """,
        outline="""
            for each land cell that has no label:
                give its whole island a new label, and note the area
            best = the largest area, or 0
            for each water cell:
                collect the different labels of its neighbours
                see whether 1 + the sum of their areas is better
            answer with best
        """,
        trap="""
            One island may touch a cell on several sides, and two islands may have the same area.
            There may be no water at all. Labels that you write in grid must not look like 0 or 1.
        """,
    ),
)
