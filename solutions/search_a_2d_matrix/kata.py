from functools import partial
from itertools import accumulate, pairwise

from harness.generators.grids import in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Grid, Int

BOUND = 10**4
SIDE = 100
VALUE = Int(-BOUND, BOUND)
SAMPLE = [[2, 4, 9], [12, 15, 15], [21, 26, 33], [40, 41, 58]]
# Small outlines, with the target on each cell and in each gap.
EVERY_SMALL_SEARCH = [
    Case(in_rows(range(2, 2 * rows * width + 1, 2), width), target)
    for rows, width in ((1, 1), (1, 3), (3, 1), (2, 3), (3, 2))
    for target in range(1, 2 * rows * width + 2)
]


def rows_sorted(matrix: list[list[int]], target: int) -> bool:
    return all(row == sorted(row) for row in matrix)


def rows_rise(matrix: list[list[int]], target: int) -> bool:
    return all(above[-1] < below[0] for above, below in pairwise(matrix))


def on_or_beside_a_cell(dice: Dice, size: int) -> Args:
    rows, width = dice.ints(2, 1, 2 + size // 2)
    steps = dice.ints(rows * width, dice.choice((0, 1)), 4)
    steps[::width] = dice.ints(rows, 1, 4)
    start = dice.choice((0, -sum(steps) // 2, -BOUND, BOUND - sum(steps)))
    cells = [start + total for total in accumulate(steps)]
    target = dice.choice(cells) + dice.choice((0, 0, -1, 1))
    return in_rows(cells, width), min(BOUND, target)


def large(dice: Dice, side: int, off: int) -> Args:
    cells = range(-BOUND, -BOUND + 2 * side * side, 2)
    return in_rows(cells, side), cells[-2] + off


KATA = Kata(
    number=74,
    title="Search a 2D Matrix",
    difficulty="medium",
    pattern="binary search",
    statement="""
        In each row of matrix, the numbers never fall from left to right. Each row also starts
        with a larger number than the row above it ends with. Return whether target is in
        matrix.

        Aim for O(log(m * n)) time, for m rows and n columns.
    """,
    entry=Method("searchMatrix", matrix=Grid(VALUE, 1, SIDE), target=VALUE, returns=Bool()),
    rules=[
        Rule("each row is sorted, smallest first", rows_sorted),
        Rule("each row starts above the end of the row before", rows_rise),
    ],
    examples=[
        Case(SAMPLE, 26, gives=True, why="It is in the middle of the third row."),
        Case(SAMPLE, 10, gives=False, why="It would fall between the first two rows."),
    ],
    cases=[
        *EVERY_SMALL_SEARCH,
        Case([[-BOUND], [BOUND]], -BOUND, gives=True, why="the smallest legal target"),
        Case([[-BOUND, BOUND]], BOUND, gives=True, why="the largest legal target"),
        Case([[-1, -1], [0, 0]], 0, gives=True, why="zero, and rows of equal numbers"),
    ],
    generate=on_or_beside_a_cell,
    worst=[
        Worst("a large matrix without the target", partial(large, off=1), SIDE),
        Worst("a large matrix with the target near its end", partial(large, off=0), SIDE),
    ],
    growth=Growth("the side of a square matrix", "1"),
    target="O(log(m * n)) time and O(1) space, for m rows and n columns",
    approaches=["brute_force", "staircase", "row_then_column", "one_long_list"],
    techniques={
        "staircase": ["two pointers"],
        "row_then_column": ["binary search"],
        "one_long_list": ["binary search"],
    },
    follow_ups=[
        FollowUp(
            "What if rows and columns are sorted, but rows may overlap in value?",
            """Reading order is no longer sorted, so halving it fails. The staircase walk still
            works: from the top right, go left from a number that is too large and down from one
            that is too small. It takes O(m + n) time.""",
        ),
        FollowUp(
            "Is one search quicker than finding the row and then the column?",
            """No: log m + log n equals log(m * n). One search is less code. Two searches need
            no division, and work even if the rows differ in length.""",
        ),
    ],
    related={
        "binary_search": "the same search, on a list that really is flat",
        "time_based_key_value_store": "also picks a list first, and then searches it",
    },
    ordinary="one_long_list",
    hints=Hints(
        signals="""
            There are two promises about order, and the time asked for is logarithmic in the
            number of cells. Read the example aloud, row after row, and listen to the numbers.
        """,
        brute_force="""
            Look at every cell: up to 10,000 of them. Even joining the rows into one list
            touches them all, however quick the search that follows.
        """,
        insight="""
            In reading order the cells form one sorted list. You need not build it: from a
            position in that list and the width of a row, you can work out the row and the
            column.
        """,
        invariant="""
            Number the cells from 0 in reading order. If target is in the matrix, some cell with
            a number from low to high holds it.
        """,
        outline="""
            low, high = 0, the number of cells - 1
            while the range holds a cell:
                turn the middle number into a row and a column
                if that cell is target: answer True
                keep the half that can hold target
            answer False
        """,
        trap="""
            Both the row and the column come from the width, and neither from the height. A
            square matrix hides a mix-up, so try one with 2 rows and 3 columns.
        """,
    ),
)
