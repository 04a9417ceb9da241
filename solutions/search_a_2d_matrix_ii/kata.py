from functools import partial

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Bool, Dice, Grid, Int

MAX_VALUE = 10**9
MAX_SIDE = 300
VALUE = Int(-MAX_VALUE, MAX_VALUE)
SAMPLE = [[2, 6, 14, 20], [4, 10, 16, 30], [8, 12, 24, 36]]
# Small outlines, with the target on each cell and in each gap.
EVERY_SMALL_SEARCH = [
    Case(matrix, target, gives=target % 2 == 0)
    for matrix in (
        [[2]],
        [[2, 4, 6]],
        [[2], [4], [6]],
        [[2, 6, 10], [4, 8, 12]],
        [[2, 8], [4, 10], [6, 12]],
    )
    for target in range(1, matrix[-1][-1] + 2)
]


def rows_sorted(matrix: list[list[int]], target: int) -> bool:
    return all(row == sorted(row) for row in matrix)


def columns_sorted(matrix: list[list[int]], target: int) -> bool:
    return all(list(column) == sorted(column) for column in zip(*matrix))


def on_or_beside_a_cell(dice: Dice, size: int) -> Args:
    rows, width = dice.ints(2, 1, 2 + size // 2)
    min_step, max_step = dice.choice(((0, 2), (1, 4), (1, 20), (1, 20)))
    matrix = [dice.ints(width, min_step, max_step) for _ in range(rows)]
    for row in range(rows):
        for column in range(width):
            above = matrix[row - 1][column] if row else 0
            matrix[row][column] += max(above, matrix[row][column - 1] if column else 0)
    lowest, highest = matrix[0][0], matrix[-1][-1]
    shift = dice.choice((0, 0, -highest // 2, -MAX_VALUE - lowest, MAX_VALUE - highest))
    target = dice.choice(dice.choice(matrix)) + shift + dice.choice((0, 0, 0, -1, 1))
    matrix = [[cell + shift for cell in cells] for cells in matrix]
    return matrix, max(-MAX_VALUE, min(MAX_VALUE, target))


def overlapping_rows(dice: Dice, side: int, is_present: bool) -> Args:
    """The target is within the range of every row and column, and in at most one cell."""
    matrix = [list(range(2 * row, 2 * (row + side), 2)) for row in range(side)]
    matrix[-1][0] += is_present
    return matrix, 2 * side - 1


KATA = Kata(
    number=240,
    title="Search a 2D Matrix II",
    difficulty="medium",
    pattern="binary search",
    statement="""
        The numbers in matrix never fall from left to right along a row, nor from top to bottom
        down a column. A row may still start with a smaller number than the row above ends with.
        Return whether target is in matrix.

        Use the order, and do not read whole rows. Aim for O(m + n) time, for m rows and n columns.
    """,
    entry=Method("searchMatrix", matrix=Grid(VALUE, 1, MAX_SIDE), target=VALUE, returns=Bool()),
    rules=[
        Rule("each row is sorted, smallest first", rows_sorted),
        Rule("each column is sorted, smallest first", columns_sorted),
    ],
    examples=[
        Case(SAMPLE, 12, gives=True, why="It is second in the last row."),
        Case(SAMPLE, 15, gives=False, why="Each row has smaller and larger numbers, but no 15."),
    ],
    cases=[
        *EVERY_SMALL_SEARCH,
        Case([[-1, -1], [-1, 0]], 0, gives=True, why="zero, among equal numbers"),
        Case([[3, 3], [3, 3]], 4, gives=False, why="every cell is the same"),
        Case([[-MAX_VALUE], [MAX_VALUE]], -MAX_VALUE, gives=True, why="the smallest legal target"),
        Case([[-MAX_VALUE, MAX_VALUE]], MAX_VALUE, gives=True, why="the largest legal target"),
    ],
    generate=on_or_beside_a_cell,
    max_random_size=24,
    worst=[
        Worst(
            "a large matrix without the target",
            partial(overlapping_rows, is_present=False),
            MAX_SIDE,
        ),
        Worst(
            "a large matrix with the target in one cell",
            partial(overlapping_rows, is_present=True),
            MAX_SIDE,
        ),
    ],
    growth=Growth("the side of a square matrix", "n"),
    target="O(m + n) time and O(1) space, for m rows and n columns",
    approaches=["brute_force", "search_each_row", "staircase"],
    ordinary="staircase",
    techniques={"search_each_row": ["binary search"], "staircase": ["two pointers", "matrix"]},
    requests=[Request("reads_whole_rows", ["target in _"], ignored_by=["brute_force"])],
    follow_ups=[
        FollowUp(
            "Could a square matrix be searched in O(log n) time?",
            """No. The cells on the diagonal from the top right to the bottom left can be in any
            order, with smaller numbers above and larger below. The target could be any of those
            n cells, so each may have to be read.""",
        ),
        FollowUp(
            "How would you find the kth smallest number?",
            """The same walk counts the cells that are at most x: each time you step down, add the
            cells from the start of the row to where you are. Binary search for the least x
            whose count reaches k.""",
        ),
    ],
    related={
        "search_a_2d_matrix": "its rows do not overlap, so one search covers them all",
        "two_sum_ii_input_array_is_sorted": "the same walk, over a table of sums that is not built",
    },
    hints=Hints(
        signals="""
            There are two promises about order, but the cells do not form one sorted list. Pick a
            cell that is larger than target. Which other cells need you never read?
        """,
        brute_force="""
            Look at all 90,000 cells. A binary search of each row is much better, but it makes no
            use of the columns being sorted.
        """,
        insight="""
            The top right cell is the largest of its row and the smallest of its column, so
            comparing it with target rules out one or the other. Keep two pointers, a row and a
            column, that each move only one way.
        """,
        invariant="""
            If target is in the matrix, it is in the current row or below, and in the current
            column or to its left.
        """,
        outline="""
            start at the top right
            while you are inside the matrix:
                if the cell is target: answer True
                if it is too large: go left
                otherwise: go down
            answer False
        """,
        trap="""
            From the top left, both moves lead to larger numbers, so you cannot choose. And the
            walk is over when the column is below 0: Python would wrap round without complaint.
        """,
    ),
)
