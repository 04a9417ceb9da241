from harness.generators.grids import in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int, List

BOUND = 100
SIDE = 10
VALUE = Int(-BOUND, BOUND)


def any_outline(dice: Dice, size: int) -> Args:
    """Every pair of sides, as the last turn depends on both. Half have no value twice."""
    height, width = dice.shuffled([size, dice.randint(1, size)])
    if dice.chance(0.5):
        return (in_rows(dice.distinct(height * width, -BOUND, BOUND), width),)
    return (in_rows([VALUE.random(dice, size) for _ in range(height * width)], width),)


def counting_from(first: int, step: int, side: int) -> Args:
    return (in_rows([first + step * index for index in range(side * side)], side),)


KATA = Kata(
    number=54,
    title="Spiral Matrix",
    difficulty="medium",
    pattern="matrix",
    statement="""
        Start in the top left cell of matrix, facing right, and walk from cell to cell.
        Whenever the next step would leave the matrix or enter a cell that you have visited,
        turn clockwise. Stop once you have been in every cell.

        Return the values of the cells in the order in which you visited them.
    """,
    picture="""
        The walk through 3 rows of 5

          > > > > v
          > > > * v
          ^ < < < <
    """,
    entry=Method("spiralOrder", matrix=Grid(VALUE, 1, SIDE), returns=List(Int())),
    examples=[
        Case([[5, 8, 2], [7, 0, 4]], gives=[5, 8, 2, 4, 0, 7], why="Right, down and back left."),
        Case(
            [[11, 12, 13], [21, 22, 23], [31, 32, 33], [41, 42, 43]],
            gives=[11, 12, 13, 23, 33, 43, 42, 41, 31, 21, 22, 32],
            why="Once round the edge, and then down what is left of the middle column.",
        ),
    ],
    cases=[
        Case([[0]], gives=[0], why="one cell"),
        Case([[3, 1, 2]], gives=[3, 1, 2], why="one row"),
        Case([[3], [1], [2]], gives=[3, 1, 2], why="one column"),
        Case([[7, 7], [7, 7]], gives=[7, 7, 7, 7], why="equal values in different cells"),
        Case(
            [[1, 0, -1], [BOUND, 2, -BOUND]],
            gives=[1, 0, -1, -BOUND, 2, BOUND],
            why="values that could pass for a mark",
        ),
        Case(in_rows(range(SIDE), SIDE), why="the longest row"),
        Case(in_rows(range(SIDE), 1), why="the longest column"),
        Case(in_rows(range(90), SIDE), why="the innermost ring is a row"),
        Case(in_rows(range(90), SIDE - 1), why="the innermost ring is a column"),
    ],
    generate=any_outline,
    max_random_size=SIDE,
    # Between them they hold every value but 0, so none can stand for a visited cell.
    worst=[
        Worst("the largest matrix", lambda d, n: counting_from(1, 1, n), SIDE),
        Worst("a large matrix of negative values", lambda d, n: counting_from(-1, -1, n), SIDE),
    ],
    growth=Growth("the side of matrix", "n²", beyond=600),
    target="O(r·c) time and O(1) extra space, for r rows and c columns",
    approaches=["brute_force", "visited_cells", "shrinking_runs", "closing_walls"],
    techniques={
        "visited_cells": ["matrix", "arrays and strings"],
        "shrinking_runs": ["matrix"],
        "closing_walls": ["matrix"],
    },
    follow_ups=[
        FollowUp(
            "How would you fill a square with 1, 2, 3 and so on in a spiral?",
            """Make the empty matrix, and walk it with the same four boundaries. At each cell,
            write a counter in place of reading a value.""",
        ),
        FollowUp(
            "How would you go anticlockwise from the same corner?",
            """Take the sides in the other order: down the left, along the bottom, up the right,
            and back along the top. It is the clockwise spiral of the transposed matrix.""",
        ),
        FollowUp(
            "Can you find the kth value without walking there?",
            """A ring of h rows and w columns, both at least 2, has 2h + 2w - 4 cells. Take
            whole rings off k until it falls within one, and then whole sides. That takes
            O(min(r, c)) time.""",
        ),
    ],
    related={
        "rotate_image": "moves cells round the same rings",
        "number_of_islands": "also steps by direction, with bounds and visited cells",
    },
    ordinary="closing_walls",
    hints=Hints(
        signals="""
            The route is dictated and the values play no part in it. All the difficulty lies
            in knowing when to turn and when to stop. The matrix need not be square.
        """,
        brute_force="""
            Do as the statement says: keep a position, a heading and a set of visited cells.
            That is as quick as anything, but the set is as large as the matrix.
        """,
        insight="""
            The cells that you have not visited always form a rectangle, and each straight run
            takes one whole side off it. Four numbers can replace the set.
        """,
        invariant="""
            Before every run, the unvisited cells are exactly those in rows top to bottom and in
            columns left to right.
        """,
        outline="""
            while the rectangle has cells:
                take its top row, rightwards, and lower top
                take its right column, downwards, and pull right in
                if it has no cells now: stop
                take its bottom row, leftwards, and raise bottom
                take its left column, upwards, and push left in
        """,
        trap="""
            When the matrix is not square, the last ring may be a single row or column. Then the
            way back runs over the very cells of the way out. Try 1 by 3, and 3 by 1.
        """,
    ),
)
