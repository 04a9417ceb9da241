from math import isqrt

from harness.generators.grids import board_of, filled, speckled, winding
from harness.generators.terrain import small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, OneOf

SIDE = 200


def stones(dice: Dice, size: int) -> Args:
    board = small_map(dice, size + 2, "XO", "XXOOO", "XXO", "XOOO")
    return (dice.choice((board, board, framed(dice, board, dice.randint(0, 2)))),)


def framed(dice: Dice, inside: list[list[str]], gaps: int) -> list[list[str]]:
    width = len(inside[0]) + 2
    board = [["X"] * width, *(["X", *row, "X"] for row in inside), ["X"] * width]
    for _ in range(gaps):
        if dice.chance(0.5):
            dice.choice(board)[dice.choice((0, -1))] = "O"
        else:
            board[dice.choice((0, -1))][dice.randrange(width)] = "O"
    return board


KATA = Kata(
    number=130,
    title="Surrounded Regions",
    difficulty="medium",
    pattern="graphs",
    statement="""
        Each cell of board is the letter "X" or the letter "O". A region is a group of "O" cells
        that are joined by steps up, down, left or right, taken as far as it goes.

        A region is safe if at least one of its cells is in the first or last row, or the first
        or last column. Turn every cell of every other region into "X".

        Change board in place, and return nothing.
    """,
    entry=Method("solve", board=Grid(OneOf("X", "O"), 1, SIDE), changes="board"),
    examples=[
        Case(
            board_of("XXXXX XOXOO XXXXX"),
            gives=board_of("XXXXX XXXOO XXXXX"),
            why="The region on the right reaches the last column.",
        ),
        Case(
            board_of("OXX XOX XXX"),
            gives=board_of("OXX XXX XXX"),
            why="A corner does not join the middle cell to the edge.",
        ),
    ],
    cases=[
        Case(board_of("O"), gives=board_of("O"), why="one cell"),
        Case(board_of("XOX"), why="one row"),
        Case(board_of("X O X"), why="one column"),
        Case(board_of("OOO OOO OOO"), why="no X"),
        Case(board_of("XXXX XOOX XOOX XXXX"), why="a closed region of four cells"),
        Case(board_of("XXXXX XOOOX XOXOX XXXOX"), why="a region with one way out, at the bottom"),
        Case(board_of("OOOOO OXXXO OXOXO OXXXO OOOOO"), why="a closed region inside a safe one"),
    ],
    generate=stones,
    random_cases=160,
    max_random_size=12,
    worst=[
        Worst(
            "one large closed region", lambda d, n: (framed(d, filled(isqrt(n), "O"), 0),), 70**2
        ),
        Worst("a long winding region", lambda d, n: (winding(isqrt(n), "O", "X"),), 80**2),
        Worst("a board with no X", lambda d, n: (filled(isqrt(n), "O"),), 40**2),
        Worst(
            "a large board of small regions",
            lambda d, n: (speckled(d, isqrt(n), "XXXXXXXO"),),
            SIDE**2,
        ),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "union_find", "from_the_border"],
    techniques={"union_find": ["union-find"], "from_the_border": ["depth-first search"]},
    ordinary="from_the_border",
    hints=Hints(
        signals="""
            A cell's fate depends on its whole region, and perhaps on one cell far away. There
            are two kinds of region. Ask which kind is easier to find.
        """,
        brute_force="""
            From each "O", search for a way to the border, and turn the cell if there is none. A
            large closed region is searched once for each of its cells.
        """,
        insight="""
            Every safe region has a cell on the border, so a search from the border finds them
            all. Any "O" that it misses is surrounded.
        """,
        invariant="""
            A cell carries your temporary mark only if a chain of "O" cells joins it to the
            border. Until the search ends, an unmarked "O" is undecided.
        """,
        outline="""
            from each "O" on the border, mark its whole region as safe
            for each cell:
                if it is marked, make it "O" again
                otherwise make it "X"
        """,
        trap="""
            Turn nothing until all the safe cells are known. Start from all four sides, on a
            board that need not be square, and take your marks off at the end.
        """,
    ),
    follow_ups=[
        FollowUp(
            "How would you count the regions that are captured?",
            """After marking the safe cells, scan the board. Each "O" that is left starts a new
            region: count it, and turn the whole of it into "X".""",
        ),
        FollowUp(
            """What if cells change from "X" to "O" over time, and you are asked which are safe?""",
            """Use union-find with one extra node for the outside. Join each new "O" to its "O"
            neighbours, and to the outside if it is on the border. A cell is safe if it
            shares the outside's root.""",
        ),
    ],
    related={
        "pacific_atlantic_water_flow": "another search that starts from the edges",
        "number_of_islands": "finding every region",
    },
)
