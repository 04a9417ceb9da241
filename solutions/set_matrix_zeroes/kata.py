from harness.generators.grids import in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

SIDE = 200
VALUE = Int(-(2**31), 2**31 - 1)
# Wiping a row and a column for each zero takes seconds on a full-sized matrix of zeros.
CROWDED_SIDE = 100
ROUND_NUMBERS = [*(10**power for power in range(1, 10)), *(2**power for power in range(1, 32))]
# Legal values that code may use to mean "this cell will be zero".
LIKELY_MARKS = sorted(
    mark
    for mark in {
        sign * (number + nudge)
        for number in ROUND_NUMBERS
        for nudge in (-1, 0, 1, 7, 9)
        for sign in (1, -1)
    }
    if VALUE.low <= mark <= VALUE.high
)


def with_a_few_zeros(dice: Dice, size: int) -> Args:
    """Few enough that some cells survive, and often in the first row or column."""
    height, width = (dice.randint(1, 2 + size // 2) for _ in range(2))
    matrix = in_rows([VALUE.random(dice, size) or 1 for _ in range(height * width)], width)
    for _ in range(dice.randint(0, 1 + min(height, width))):
        matrix[dice.randrange(height)][dice.randrange(width)] = 0
    return (matrix,)


def crowded(dice: Dice, side: int) -> Args:
    """Zeros everywhere, except in the middle row and the middle column."""
    spared = side // 2
    return ([[int(spared in (row, col)) for col in range(side)] for row in range(side)],)


def zero_in_last_cell(dice: Dice, side: int) -> Args:
    """The other values are all those near zero, so none of them can serve as a mark."""
    nonzero = [sign * value for value in range(1, side * side // 2 + 1) for sign in (1, -1)]
    return (in_rows([*nonzero[: side * side - 1], 0], side),)


def sprinkled(dice: Dice, side: int) -> Args:
    cells = dice.ints(side * side, 1, 9)
    for index in dice.distinct(side // 2, 0, side * side - 1):
        cells[index] = 0
    return (in_rows(cells, side),)


KATA = Kata(
    number=73,
    title="Set Matrix Zeroes",
    difficulty="medium",
    pattern="matrix",
    statement="""
        Write 0 into each cell of matrix that shares a row or a column with a zero. Only the
        zeros that are there at the start count. All other cells keep their values.

        Change matrix itself and return nothing. For a harder version, use only a fixed
        amount of extra space.
    """,
    entry=Method("setZeroes", matrix=Grid(VALUE, 1, SIDE), changes="matrix"),
    examples=[
        Case(
            [[4, 6, 0], [9, 2, 7]],
            gives=[[0, 0, 0], [9, 2, 0]],
            why="The zero clears the top row and the last column. The new zeros clear nothing.",
        ),
        Case(
            [[5, 8, 3], [0, 1, 6], [2, 7, 9], [4, 0, 8]],
            gives=[[0, 0, 3], [0, 0, 0], [0, 0, 9], [0, 0, 0]],
            why="Only the 3 and the 9 are in line with neither zero.",
        ),
    ],
    cases=[
        Case([[0]], gives=[[0]], why="one cell, which is zero"),
        Case([[-1]], gives=[[-1]], why="one cell, which is not zero"),
        Case([[3, 0, 5]], gives=[[0, 0, 0]], why="one row"),
        Case([[3], [0], [5]], gives=[[0], [0], [0]], why="one column"),
        Case([[0, 2], [3, 4]], gives=[[0, 0], [0, 4]], why="a zero in the corner"),
        Case([[1, 0], [3, 4]], gives=[[0, 0], [3, 0]], why="a zero in the first row only"),
        Case([[1, 2], [0, 4]], gives=[[0, 2], [0, 0]], why="a zero in the first column only"),
        Case([[0, 2, 0], [4, 5, 6]], gives=[[0, 0, 0], [0, 5, 0]], why="two zeros in one row"),
        Case([[1, -1], [-1, 1]], gives=[[1, -1], [-1, 1]], why="lines that only add up to zero"),
        Case(
            [[VALUE.low, VALUE.high, 1], [2, 3, 0]],
            gives=[[VALUE.low, VALUE.high, 0], [0, 0, 0]],
            why="both ends of the range",
        ),
        Case(
            [[*LIKELY_MARKS[::2], 1], [1] * len(LIKELY_MARKS[::2]) + [0]],
            why="round numbers that must survive",
        ),
        Case(
            [[*LIKELY_MARKS[1::2], 1], [1] * len(LIKELY_MARKS[1::2]) + [0]],
            why="more round numbers that must survive",
        ),
    ],
    generate=with_a_few_zeros,
    max_random_size=24,
    worst=[
        Worst("a large matrix that is nearly all zeros", crowded, CROWDED_SIDE),
        Worst("the largest matrix, with one zero", zero_in_last_cell, SIDE),
        Worst("the largest matrix, with scattered zeros", sprinkled, SIDE),
    ],
    growth=Growth("the side of matrix", "n²"),
    target="O(r·c) time and O(r + c) space, for r rows and c columns",
    approaches=["brute_force", "rows_and_columns", "notes_in_the_margin"],
    techniques={"rows_and_columns": ["hashing"], "notes_in_the_margin": ["matrix"]},
    follow_ups=[
        FollowUp(
            "Can you do it in O(1) space?",
            """Keep the notes in the matrix. Save in a flag whether the top row has a zero, and
            then mark each column that has one with a 0 in the top row. Wipe the other rows from
            those marks and their own zeros, and the top row last.""",
        ),
        FollowUp(
            "Why not mark the cells to be wiped with a special value?",
            """Any 32-bit number may be in the input, so no number is safe. A Python list can
            hold None as a mark, but an array of integers cannot. Marking the two lines of every
            zero also repeats work.""",
        ),
        FollowUp(
            "What if the matrix is on disk, and only one row fits in memory?",
            """Read it once, row by row, and note the columns that have a zero. Read it again,
            and write each row out: all zeros if it has one, and otherwise with the noted
            columns wiped. That needs O(c) memory.""",
        ),
    ],
    related={
        "rotate_image": "another change in place that must not spoil what is unread",
        "number_of_islands": "can also keep its notes in the grid itself",
    },
    ordinary="rows_and_columns",
    hints=Hints(
        signals="""
            You must change a matrix in place, and only the zeros that are there at the start
            count. Notice that what you write looks just like what you are searching for, and
            that a cell may hold any 32-bit number.
        """,
        brute_force="""
            List the positions of the zeros, then wipe the row and the column of each. With many
            zeros the same lines are wiped over and over: O(n³) for a side of n.
        """,
        insight="""
            It does not matter where in a row or column its zero is, or how many it has. One yes
            or no for each row and each column decides every cell. Collect all of those before
            you write anything.
        """,
        invariant="""
            A row or a column is noted only on account of a zero that was in the input, never of
            one that you wrote.
        """,
        outline="""
            for each cell that is zero:
                note its row and its column
            for each cell:
                if its row or its column is noted: write 0
        """,
        trap="""
            If you wipe a line while you are still searching, its new zeros wipe further lines.
            And do not stop at the first zero of a row: a second one has a column of its own.
        """,
    ),
)
