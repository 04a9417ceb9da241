from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, HiddenMatrix, Int

MAX_SIDE = 100


def matrix(cols: int, zeros_in_each_row: list[int]) -> list[list[int]]:
    return [[0] * zeros + [1] * (cols - zeros) for zeros in zeros_in_each_row]


def with_a_margin_of_zeros(dice: Dice, size: int) -> Args:
    rows, cols = dice.ints(2, 1, size + 2)
    return (matrix(cols, dice.ints(rows, dice.randint(0, cols), cols)),)


def staircase(dice: Dice, size: int) -> Args:
    return (matrix(size, [size - row // 2 for row in range(size)]),)


def only_zeros(dice: Dice, size: int) -> Args:
    return (matrix(size, [size] * size),)


def nearly_all_ones(dice: Dice, size: int) -> Args:
    return (matrix(size, dice.ints(size, 1, 2)),)


KATA = Kata(
    number=1428,
    title="Leftmost Column with at Least a One",
    difficulty="medium",
    pattern="binary search",
    statement="""
        A matrix holds only 0s and 1s, and in each row all the 0s come before all the 1s. You
        cannot read it directly. binaryMatrix offers two methods:

            dimensions()   returns [rows, cols].
            get(row, col)  returns that cell, counting from 0.

        Return the lowest index of a column that holds a 1, or -1 if there is no 1 at all. You
        may call get at most 1,000 times. The examples write the matrix as mat.
    """,
    entry=Method(
        "leftMostColumnWithOne", mat=HiddenMatrix(1, MAX_SIDE, max_gets=1000), returns=Int()
    ),
    examples=[
        Case(matrix(4, [3, 1, 4]), gives=1, why="The middle row has a 1 in column 1."),
        Case(matrix(3, [3, 3]), gives=-1, why="There is no 1."),
    ],
    cases=[
        Case([[0]], gives=-1, why="a single 0"),
        Case([[1]], gives=0, why="a single 1"),
        Case([[0], [0], [1]], gives=0, why="one column"),
        Case([[0, 0, 0, 1]], gives=3, why="one row, with a 1 only at its end"),
        Case(matrix(3, [0, 3, 2]), gives=0, why="the first row is all 1s"),
        Case(matrix(MAX_SIDE, [MAX_SIDE, MAX_SIDE - 1]), gives=MAX_SIDE - 1, why="the last column"),
        Case(matrix(2, [2] * (MAX_SIDE - 1) + [1]), gives=1, why="the last row"),
    ],
    generate=with_a_margin_of_zeros,
    max_random_size=25,
    worst=[
        Worst("a large matrix whose rows gain 1s", staircase, MAX_SIDE),
        Worst("a large matrix of 0s", only_zeros, MAX_SIDE),
        Worst("a large matrix of nearly all 1s", nearly_all_ones, MAX_SIDE),
    ],
    growth=Growth("the side of the matrix", "n"),
    target="O(m log n) time or better and O(1) space, for m rows and n columns",
    approaches=["brute_force", "halve_each_row", "staircase"],
    ordinary="halve_each_row",
    techniques={"halve_each_row": ["binary search"], "staircase": ["matrix", "two pointers"]},
    related={
        "first_bad_version": "the same question, about a single row",
        "search_a_2d_matrix_ii": "the same walk from a corner, where the columns are sorted too",
        "find_in_mountain_array": "another search on a budget of reads",
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(m + n) calls?",
            """Start in the top right corner. Step left on a 1, and down on a 0. No step is ever
            undone, so that is under 200 calls here.""",
        ),
        FollowUp(
            "What if there are a few rows and millions of columns?",
            """Halving is then far better than stepping. To save more, first read the cell just
            left of the best column so far, and skip the row if that is 0.""",
        ),
        FollowUp(
            "How would you find the row with the most 1s?",
            """It is the row whose first 1 is furthest left. Note the row each time the best
            column improves.""",
        ),
    ],
    hints=Hints(
        signals="""
            There can be 10,000 cells and you have 1,000 looks, or ten for each row. What does
            one cell tell you about the rest of its row?
        """,
        brute_force="""
            Read the columns from the left until one has a 1. That is right, but a matrix of 0s
            takes 10,000 calls.
        """,
        insight="""
            Each row is sorted, so binary search finds its first 1 in at most seven calls. Only
            the columns left of the best so far need searching.
        """,
        invariant="""
            In a row's search, all the cells before low are 0. Column high has a 1 in this row
            or an earlier one, or else is past the end.
        """,
        outline="""
            best is the number of columns
            for each row:
                find the first 1 before best, by halving
                if there is one: that is the new best
            answer best, or -1 if it never moved
        """,
        trap="""
            A row may have no 1 at all, and so may the whole matrix. Call get once for each
            halving: twice can use up the budget.
        """,
    ),
)
