from harness.generators.grids import in_rows
from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Rule,
    Worst,
)
from harness.shapes import (
    Dice,
    Grid,
    Int,
    List,
)

BOUND = 10**9
LONGEST = 1000
MOST_CELLS = 10**5
MATRIX = Grid(Int(-BOUND, BOUND), 1, LONGEST)


def all_different(dice: Dice, rows: int, cols: int) -> Args:
    return (in_rows(dice.distinct(rows * cols, -rows * cols, rows * cols), cols),)


def any_matrix(dice: Dice, size: int) -> Args:
    """Different values show every misplaced cell. Repeats catch code that goes by value."""
    if dice.chance(0.4):
        return (MATRIX.random(dice, size),)
    return all_different(dice, dice.randint(1, size), dice.randint(1, size))


KATA = Kata(
    number=867,
    title="Transpose Matrix",
    difficulty="easy",
    pattern="matrix",
    statement="""
        matrix is given as its rows, from top to bottom, and need not be square. Return its
        transpose: the matrix whose first row is its first column, whose second row is its
        second column, and so on. Columns are read from top to bottom.
    """,
    picture="""
        Rows become columns

          a b c      a d
          d e f  ->  b e
                     c f
    """,
    entry=Method("transpose", matrix=MATRIX, returns=List(List(Int()))),
    rules=[
        Rule(
            "matrix has at most 100,000 cells",
            lambda matrix: len(matrix) * len(matrix[0]) <= MOST_CELLS,
        )
    ],
    examples=[
        Case([[8, 1], [5, 3]], gives=[[8, 5], [1, 3]], why="The 8 and the 3 stay where they are."),
        Case(
            [[11, 12, 13], [21, 22, 23]],
            gives=[[11, 21], [12, 22], [13, 23]],
            why="Two rows of three become three rows of two.",
        ),
    ],
    cases=[
        Case([[6]], gives=[[6]], why="one cell"),
        Case([[4, 0, 9]], gives=[[4], [0], [9]], why="one row"),
        Case([[4], [0], [9]], gives=[[4, 0, 9]], why="one column"),
        Case([[1, 2], [1, 2], [1, 2]], gives=[[1, 1, 1], [2, 2, 2]], why="equal rows"),
        Case([[1, 7], [7, 2]], gives=[[1, 7], [7, 2]], why="its own transpose"),
        Case([[0, BOUND], [-BOUND, -1]], gives=[[0, -BOUND], [BOUND, -1]], why="both bounds"),
    ],
    generate=any_matrix,
    random_cases=200,
    max_random_size=12,
    worst=[
        Worst("a large square", lambda d, n: all_different(d, n, n), 200),
        Worst("a very wide matrix", lambda d, n: all_different(d, 3, n), LONGEST),
        Worst("a very tall matrix", lambda d, n: all_different(d, n, 3), LONGEST),
    ],
    growth=Growth("the side of matrix", "n²"),
    target="O(r·c) time and O(1) space besides the answer, for r rows and c columns",
    approaches=["cell_by_cell", "zip_the_rows"],
    techniques={"cell_by_cell": ["matrix"], "zip_the_rows": ["matrix"]},
    ordinary="cell_by_cell",
    follow_ups=[
        FollowUp(
            "Can you do it in place?",
            """For a square, swap each cell above the main diagonal with its mirror image,
            once. Any other shape changes the number of rows. If it is stored as one flat list,
            you can follow the cycles in which its cells move.""",
        ),
        FollowUp(
            "What if the matrix is huge, and is only read now and then?",
            """Move nothing. Wrap it in a view that answers a request for (row, col) from (col,
            row). NumPy transposes this way, in O(1) time.""",
        ),
    ],
    related={
        "rotate_image": "a transpose is half of a quarter turn",
        "spiral_matrix": "another walk where rows and columns are easy to mix up",
    },
    hints=Hints(
        signals="""
            Every cell has one fixed place to go. Draw a matrix of 2 rows and 3 columns: what
            shape is its answer, and where does the top right cell end up?
        """,
        brute_force="""
            Read off the first column as a new row, then the second, and so on. Every cell must
            be copied once, so nothing is faster than this.
        """,
        insight="""
            The value in row r and column c belongs in row c and column r. The answer has one
            row for each column of the input.
        """,
        invariant="""
            The input never changes. Each cell visited so far is in the answer, with its two
            indices exchanged.
        """,
        outline="""
            make a result with as many rows as matrix has columns
            for each row r and column c of matrix:
                result[c][r] = matrix[r][c]
        """,
        trap="""
            Swapping cells in place works only for a square. And `[[0] * rows] * cols` is a
            single row, listed many times.
        """,
    ),
)
