from math import isqrt
from typing import Any

from harness.generators.grids import filled, in_rows
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int

BOUND = MOST_CALLS = 10**4
SIDE = 200
MATRIX = Grid(Int(-BOUND, BOUND), 1, SIDE)
INDEX = Int(0, SIDE - 1)


def asking(*regions: tuple[int, int, int, int]) -> list[list[Any]]:
    return [["sumRegion", *region] for region in regions]


def all_inside(matrix: list[list[int]], calls: list[list[Any]]) -> bool:
    return all(
        row1 <= row2 < len(matrix) and col1 <= col2 < len(matrix[0])
        for _, row1, col1, row2, col2 in calls
    )


def any_regions(dice: Dice, size: int) -> Args:
    matrix = MATRIX.random(dice, size + 2)
    calls = []
    for _ in range(dice.randint(1, size + 1)):
        row1, row2 = sorted(dice.ints(2, 0, len(matrix) - 1))
        col1, col2 = sorted(dice.ints(2, 0, len(matrix[0]) - 1))
        calls += asking((row1, col1, row2, col2))
    return matrix, calls


def large_regions(dice: Dice, size: int) -> Args:
    """Four cells for each call. Few regions repeat, so remembering answers does not help."""
    side = isqrt(4 * size)
    matrix = in_rows(dice.ints(side * side, -BOUND, BOUND), side)
    margin, last = side // 16, side - 1
    margins = in_rows(dice.ints(4 * size, 0, margin), 4)
    return matrix, asking(*((a, b, last - c, last - d) for a, b, c, d in margins))


def full_grid(dice: Dice, size: int) -> Args:
    last = size - 1
    return filled(size, BOUND), asking((0, 0, last, last), (1, 1, last, last), (last,) * 4)


KATA = Kata(
    number=304,
    title="Range Sum Query 2D - Immutable",
    difficulty="medium",
    pattern="prefix sums",
    statement="""
        Write the class NumMatrix. It is given a grid of numbers once, as matrix, and is then
        asked many times for the sum of a rectangle in it. The grid never changes.

        sumRegion(row1, col1, row2, col2) returns the sum of the cells in rows row1 to row2 and
        columns col1 to col2, with both ends included. Rows and columns count from 0.

        Aim for O(1) time in each call of sumRegion.
    """,
    picture="""
        sumRegion(1, 1, 2, 2) is 8 - 3 + 0 + 6

          2   7   1
          4 [ 8  -3 ]
          5 [ 0   6 ]
    """,
    entry=Design(
        "NumMatrix",
        Method("sumRegion", row1=INDEX, col1=INDEX, row2=INDEX, col2=INDEX, returns=Int()),
        matrix=MATRIX,
        max_calls=MOST_CALLS,
    ),
    rules=[Rule("row1 ≤ row2 and col1 ≤ col2, and all four are inside matrix", all_inside)],
    examples=[
        Case(
            [[2, 7, 1], [4, 8, -3], [5, 0, 6]],
            asking((1, 1, 2, 2), (0, 0, 0, 2), (2, 0, 2, 0)),
            gives=[None, 11, 10, 5],
            why="The four cells at the bottom right, then the top row, then one cell.",
        ),
        Case([[3, -4], [9, 1]], asking((0, 1, 1, 1)), gives=[None, -3], why="The right column."),
    ],
    cases=[
        Case([[-7]], asking((0, 0, 0, 0), (0, 0, 0, 0)), gives=[None, -7, -7], why="one cell"),
        Case([[1, 2, 4]], asking((0, 1, 0, 2), (0, 0, 0, 1)), gives=[None, 6, 3], why="one row"),
        Case([[1], [2], [4]], asking((1, 0, 2, 0)), gives=[None, 6], why="one column"),
        Case(
            [[1, 2], [4, 8]],
            asking((0, 0, 0, 0), (0, 1, 0, 1), (1, 0, 1, 0), (1, 1, 1, 1), (0, 0, 1, 1)),
            gives=[None, 1, 2, 4, 8, 15],
            why="each corner, and then the whole",
        ),
        Case(
            [[BOUND, -BOUND], [-BOUND, BOUND]],
            asking((0, 0, 1, 1), (1, 1, 1, 1)),
            gives=[None, 0, BOUND],
            why="cells that cancel",
        ),
    ],
    generate=any_regions,
    random_cases=200,
    worst=[
        Worst("thousands of large rectangles", large_regions, 7500),
        Worst("the largest grid", full_grid, SIDE),
    ],
    growth=Growth("the number of calls, with four cells for each", "n"),
    target="O(1) time a call, after O(m × n) time and space to set up, for m rows and n columns",
    approaches=["brute_force", "row_totals", "corner_totals"],
    techniques={"row_totals": ["prefix sums"], "corner_totals": ["prefix sums"]},
    follow_ups=[
        FollowUp(
            "What if cells can change between the questions?",
            """One change can spoil the whole table. With totals for each row, a change takes O(n)
            and a question O(m). A two-dimensional Fenwick tree does both in
            O(log m × log n).""",
        ),
        FollowUp(
            "Can you do without the extra table?",
            """If you may change the matrix, write the totals over it, in reading order. There is
            then no border of zeros, so treat any entry at row or column -1 as 0.""",
        ),
        FollowUp(
            "Would the same table give the largest cell of a rectangle?",
            """No. It relies on taking away the parts that you do not want, and a maximum cannot
            be undone. A sparse table can: it keeps the maximum of every block whose sides are
            powers of two, and covers a rectangle with four that overlap.""",
        ),
    ],
    related={
        "subarray_sum_equals_k": "differences of running totals, in one dimension",
        "unique_paths": "also fills a table from the entries above and to the left",
        "product_of_array_except_self": "running products, worked out once from each end",
    },
    ordinary="corner_totals",
    hints=Hints(
        signals="""
            The grid never changes, and there may be 10,000 questions about it. So work done once,
            in the constructor, is cheap. How would you prepare if the grid had only one row?
        """,
        brute_force="""
            Add up the rectangle cell by cell at each call. That is up to 40,000 cells, 10,000
            times over, and they are mostly the same cells.
        """,
        insight="""
            Suppose you knew the sum of every rectangle that starts at the top left corner. Any
            other rectangle is one of those, less a strip above it and a strip to its left, and
            both strips start at that corner too.
        """,
        invariant="""
            totals[r][c] is the sum of the cells in the first r rows and the first c columns. Row
            0 and column 0 of the table cover no cells, and hold 0.
        """,
        outline="""
            make a table of zeros, one row and one column larger than the grid
            for each cell, in reading order:
                its entry = the cell + entry above + entry to the left
                            - entry above and to the left
            sumRegion:
                take all up to the bottom right cell
                subtract the strip above, and the strip to the left
                add back the part where the strips overlap
        """,
        trap="""
            The two strips share a corner, which gets subtracted twice. And without the border of
            zeros, row1 - 1 can be -1, which Python quietly reads as the last row.
        """,
    ),
)
