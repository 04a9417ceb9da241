from harness.generators.grids import board_of, filled, speckled
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Char, Dice, Grid, Int

MAX_SIDE = 300
CELL = Char(Alphabet('the digits "0" and "1"', "01"))


def mostly_ones(dice: Dice, size: int) -> Args:
    rows, columns = dice.ints(2, 1 + (size > 2), 3 + size // 2)
    share = dice.choice((0.4, 0.7, 0.8, 0.9, 0.96))
    return ([dice.choices("10", (share, 1 - share), k=columns) for _ in range(rows)],)


KATA = Kata(
    number=221,
    title="Maximal Square",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Each cell of matrix is the string "0" or "1". Find the largest square block of cells
        that are all "1", and return its area: the number of cells in it. If there is no "1",
        return 0.
    """,
    entry=Method("maximalSquare", matrix=Grid(CELL, 1, MAX_SIDE), returns=Int()),
    examples=[
        Case(board_of("0111 1111 0111"), gives=9, why="The last three columns make a square."),
        Case(board_of("1110 1111"), gives=4, why="The block of six cells is not a square."),
        Case(board_of("00 00"), gives=0),
    ],
    cases=[
        Case(board_of("0"), gives=0, why="a single 0"),
        Case(board_of("1"), gives=1, why="a single 1"),
        Case(board_of("0111"), gives=1, why="one row"),
        Case(board_of("0 1 1"), gives=1, why="one column"),
        Case(board_of("01 00"), gives=1, why="the only 1 is in the first row"),
        Case(board_of("00 10"), gives=1, why="the only 1 is in the first column"),
        Case(board_of("01 11"), gives=1, why="the top left corner is missing"),
        Case(board_of("10 11"), gives=1, why="the top right corner is missing"),
        Case(board_of("11 01"), gives=1, why="the bottom left corner is missing"),
        Case(board_of("11 10"), gives=1, why="the bottom right corner is missing"),
        Case(board_of("111 101 111"), gives=1, why="a hollow square"),
        Case(board_of("110 110 001"), gives=4, why="the best square is not the last"),
    ],
    generate=mostly_ones,
    max_random_size=24,
    worst=[
        Worst("a large matrix that is all 1", lambda d, n: (filled(n, "1"),), MAX_SIDE),
        Worst("a large matrix with a few 0s", lambda d, n: (speckled(d, n, "1" * 60 + "0"),), 120),
    ],
    # Room for code that tries every side at every cell to get as far as a slow note.
    time_limit=6,
    growth=Growth("the side of a square matrix", "n²"),
    target="O(m · n) time and O(n) space, for m rows and n columns",
    approaches=["brute_force", "table", "one_row"],
    ordinary="table",
    techniques={"table": ["dynamic programming"], "one_row": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "How would you count all the squares of 1s?",
            """Add up the table. If the largest square that ends at a cell has side 3, then squares
            of sides 1, 2 and 3 end there.""",
        ),
        FollowUp(
            "Why does this not work for rectangles?",
            """No one rectangle is best at a corner: a tall one and a wide one may each be needed
            later. Treat each row as the base of a histogram instead, and find the largest
            rectangle in each.""",
        ),
    ],
    related={
        "maximal_rectangle": "lets the two sides differ",
        "minimum_path_sum": "also fills a grid from the cells above and to the left",
    },
    hints=Hints(
        signals="""
            You want the largest of very many blocks, which overlap heavily. Draw a square of
            side 3. What else must be true of the matrix if that is all "1"?
        """,
        brute_force="""
            From each cell, grow a square one side at a time, until it would take in a "0". Each
            start reads much the same cells as the start beside it.
        """,
        insight="""
            A square of side s is its bottom right cell, and three squares of side s - 1 that end
            above it, to its left and diagonally between. So each cell's answer follows from
            three earlier ones: this is dynamic programming.
        """,
        invariant="""
            For each cell that you have passed, the table holds the side of the largest square
            that has its bottom right corner there.
        """,
        outline="""
            treat the sides outside the matrix as 0
            for each cell, row by row:
                if it is "0", its side is 0
                otherwise, 1 + the least of above, left and above left
            answer with the largest side, squared
        """,
        trap="""
            The cells are strings, so "0" is true and "1" does not equal 1. The table holds sides,
            but the answer is an area, and its square can end anywhere.
        """,
    ),
)
