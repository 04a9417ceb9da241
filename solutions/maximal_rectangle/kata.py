from harness.generators.grids import board_of, filled
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Char, Dice, Grid, Int

MAX_SIDE = 200
CELL = Char(Alphabet('the digits "0" and "1"', "01"))


def ones_and_gaps(dice: Dice, size: int) -> Args:
    """Scattered cells, or bars of many heights, which hide rectangles of many shapes."""
    rows, columns = dice.ints(2, 1 + (size > 2), 3 + size // 2)
    if dice.chance(0.25):
        tops = dice.ints(columns, 0, rows)
        return ([["1" if row >= top else "0" for top in tops] for row in range(rows)],)
    share = dice.choice((0.4, 0.6, 0.75, 0.85, 0.95))
    return ([dice.choices("10", (share, 1 - share), k=columns) for _ in range(rows)],)


def triangle(dice: Dice, side: int) -> Args:
    return ([["0"] * (side - ones) + ["1"] * ones for ones in range(1, side + 1)],)


KATA = Kata(
    number=85,
    title="Maximal Rectangle",
    difficulty="hard",
    pattern="stack",
    statement="""
        Each cell of matrix is the string "0" or "1". Among the rectangular blocks of cells that
        are all "1", find one with the most cells, and return how many it has. If there is no
        "1", return 0.
    """,
    entry=Method("maximalRectangle", matrix=Grid(CELL, 1, MAX_SIDE), returns=Int()),
    examples=[
        Case(
            board_of("01100 11110 11111"),
            gives=8,
            why="The first four columns of the last two rows.",
        ),
        Case(board_of("10 11 10"), gives=3, why="The first column."),
        Case(board_of("000"), gives=0),
    ],
    cases=[
        Case(board_of("0"), gives=0, why="a single 0"),
        Case(board_of("1"), gives=1, why="a single 1"),
        Case(board_of("110111"), gives=3, why="one row"),
        Case(board_of("1 1 0 1"), gives=2, why="one column, with a gap"),
        Case(board_of("111 111"), gives=6, why="the whole matrix"),
        Case(board_of("111 101 111"), gives=3, why="a hollow block"),
        Case(board_of("11 11 00"), gives=4, why="the best block is clear of the last row"),
        Case(board_of("001 011 111"), gives=4, why="the best is neither tallest nor widest"),
        Case(board_of("101 111"), gives=3, why="a low block that reaches both ways"),
        Case(board_of("110 011"), gives=2, why="two rows that only partly overlap"),
    ],
    generate=ones_and_gaps,
    max_random_size=24,
    worst=[
        Worst("a large matrix that is all 1", lambda d, n: (filled(n, "1"),), MAX_SIDE),
        Worst("a large matrix with a triangle of 1s", triangle, 120),
    ],
    # Room for code that tries every height at every cell to get as far as a slow note.
    time_limit=6,
    growth=Growth("the side of a square matrix", "n²"),
    target="O(m · n) time and O(n) space, for m rows and n columns",
    approaches=["brute_force", "height_and_reach", "histograms"],
    ordinary="histograms",
    techniques={"height_and_reach": ["dynamic programming"], "histograms": ["stack"]},
    follow_ups=[
        FollowUp(
            "What if the rows arrive one at a time, and cannot be stored?",
            """Nothing changes. The heights are all that is needed of the earlier rows, so the
            answer so far is ready after each row, in O(n) space.""",
        ),
        FollowUp(
            "What if you may put the columns in any order?",
            """Sort each row's heights from high to low. The first w of them then hold a rectangle
            as high as the last of those, so try each w. No stack is needed.""",
        ),
    ],
    related={
        "largest_rectangle_in_histogram": "the problem that each row turns into",
        "maximal_square": "equal sides, so that one number for each cell is enough",
    },
    hints=Hints(
        signals="""
            There are 400 million rectangles, but only 40,000 cells. Every rectangle has a bottom
            row. If you knew which, what would you need to know about the rows above it?
        """,
        brute_force="""
            From each top left corner, go down row by row, and track how far right all those rows
            stay "1". Each corner may read most of the matrix.
        """,
        insight="""
            For one bottom row, count the unbroken "1"s upwards in each column. Those are the bars
            of a histogram, and a stack of rising bars finds its largest rectangle in one pass.
        """,
        invariant="""
            Each height counts the "1"s that end in this row. The stack holds the columns whose
            bars could still reach further right, and their heights rise towards the top.
        """,
        outline="""
            for each row:
                add 1 to the height under each "1", and reset the others
                for each column, and one of height 0 after the last:
                    while the bar on top is at least as high:
                        pop it; it spans from the new top to here,
                        without either; note its area
                    push the column
        """,
        trap="""
            A "0" takes its column's height right back to 0. A popped bar also reaches left, under
            the taller bars before it, and the bars that remain at the end of a row count too.
        """,
    ),
)
