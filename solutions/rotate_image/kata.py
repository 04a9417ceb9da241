import re

from harness.generators.grids import in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Grid, Int

BOUND = 1000
SIDE = 20
MATRIX = Grid(Int(-BOUND, BOUND), 1, SIDE, square=True)
# Ways to build a list of new rows. With one row for each of the largest matrix's, it is a copy.
NEW_ROWS = [
    "deepcopy()",
    "[_[:] for _ in _]",
    "[_[::-1] for _ in _]",
    "[_.copy() for _ in _]",
    "[list() for _ in _]",
    "[[_] * _ for _ in _]",
    "[[_ for _ in _] for _ in _]",
]


def all_different(dice: Dice, side: int) -> Args:
    return (in_rows(dice.distinct(side * side, -BOUND, max(BOUND, side * side)), side),)


def any_square(dice: Dice, size: int) -> Args:
    """Different values show every misplaced cell. Repeats catch code that goes by value."""
    return all_different(dice, size) if dice.chance(0.6) else (MATRIX.random(dice, size),)


def assigns_to_the_name(source: str) -> bool:
    return bool(re.search(r"^\s+matrix\s*=[^=]", source, re.MULTILINE))


KATA = Kata(
    number=48,
    title="Rotate Image",
    difficulty="medium",
    pattern="matrix",
    statement="""
        matrix is a square picture, given as its rows from top to bottom. Give it a quarter
        turn clockwise, so that the top row ends up as the right-hand column.

        Change matrix itself and return nothing. Do not make a second matrix.
    """,
    picture="""
        A quarter turn

          a b c      g d a
          d e f  ->  h e b
          g h i      i f c
    """,
    entry=Method("rotate", matrix=MATRIX, changes="matrix"),
    examples=[
        Case([[4, 9], [0, 7]], gives=[[0, 4], [7, 9]], why="Each value moves to the next corner."),
        Case(
            [[11, 12, 13], [21, 22, 23], [31, 32, 33]],
            gives=[[31, 21, 11], [32, 22, 12], [33, 23, 13]],
            why="The centre stays where it is.",
        ),
    ],
    cases=[
        Case([[6]], gives=[[6]], why="one cell"),
        Case([[1, 2], [1, 2]], gives=[[1, 1], [2, 2]], why="equal rows"),
        Case([[1, 2], [2, 3]], gives=[[2, 1], [3, 2]], why="a mirror image about its diagonal"),
        Case(
            [[BOUND, -BOUND], [0, -1]],
            gives=[[0, BOUND], [-1, -BOUND]],
            why="both ends of the range",
        ),
    ],
    generate=any_square,
    random_cases=200,
    max_random_size=SIDE,
    worst=[Worst("the largest matrix", all_different, SIDE)],
    growth=Growth("the side of matrix", "n²", beyond=600),
    target="O(n²) time and O(1) space, for a side of n",
    approaches=["brute_force", "ring_by_ring", "two_flips"],
    techniques={"ring_by_ring": ["matrix"], "two_flips": ["matrix"]},
    follow_ups=[
        FollowUp(
            "How would you turn it anticlockwise, or by half a turn?",
            """For anticlockwise, transpose and then reverse the order of the rows. For half a
            turn, reverse the order of the rows and then each row, with no transposing.""",
        ),
        FollowUp(
            "What if the matrix is not square?",
            """r rows of c become c rows of r, so swaps within the same rows cannot do it. Build
            a new matrix, and write the value at (row, col) to (col, r - 1 - row).""",
        ),
        FollowUp(
            "What if it is turned many times between reads?",
            """Move nothing. Keep the number of quarter turns modulo 4, and on each read work
            out which original cell is meant. A turn and a read then take O(1) each.""",
        ),
    ],
    related={
        "spiral_matrix": "walks the same rings, from the outside in",
        "set_matrix_zeroes": "another change in place that must not spoil what is unread",
    },
    requests=[Request("copies", NEW_ROWS, min_items=SIDE, ignored_by=["brute_force"])],
    ordinary="two_flips",
    source_patterns={"rebinds_the_name": assigns_to_the_name},
    hints=Hints(
        signals="""
            Nothing is searched for: every cell has one fixed place to go. With no second
            matrix, the hard part is to overwrite nothing too early. Where does row r,
            column c end up?
        """,
        brute_force="""
            In a matrix of side n, the value at (row, col) belongs at (col, n − 1 − row). Take
            a copy and write each value from it into its place. That costs O(n²) extra space.
        """,
        insight="""
            The move does two things: it exchanges row and col, and it counts one of them from
            the far end. Do them one after the other. The first is a transpose, the second
            reverses each row, and both need only swaps.
        """,
        invariant="""
            The transpose swaps each pair of cells across the main diagonal exactly once. After
            it, each row holds the values that it will end with, in the opposite order.
        """,
        outline="""
            for each cell (row, col) below the main diagonal:
                swap it with the cell (col, row)
            for each row:
                reverse it in place
        """,
        trap="""
            If the swapping loop visits all cells, then it meets each pair twice and puts it
            back. And `matrix = ...` moves only your own name: the caller sees no change.
        """,
    ),
)
