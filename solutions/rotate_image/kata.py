import re

from harness.generators.grids import in_rows
from harness.problem import Args, Case, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

BOUND = 1000
SIDE = 20
MATRIX = Grid(Int(-BOUND, BOUND), 1, SIDE, square=True)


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

        Change matrix itself and return nothing. Aim to do it without a second matrix.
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
    largest_random=SIDE,
    worst=[Worst("the largest matrix", all_different, SIDE)],
    growth=Growth("the side of matrix", "n²", beyond=600),
    ordinary="two_flips",
    tells={"rebinds_the_name": assigns_to_the_name},
    hints=Hints(
        signals="""
            Nothing is searched for: every cell has one fixed place to go. This is index
            arithmetic on a matrix, and the hard part is to overwrite nothing too early.
        """,
        brute_force="""
            In a matrix of side n, the value at (row, col) belongs at (col, n − 1 − row). Take
            a copy and write each value from it into its place. That costs O(n²) extra space.
        """,
        insight="""
            The move does two things: it exchanges row and col, and it counts one of them from
            the far end. Each alone is a mirror image, and a mirror image needs only swaps.
        """,
        invariant="""
            In each mirroring, every pair of cells is swapped exactly once. After the first,
            each row holds the values that it will end with, in the opposite order.
        """,
        outline="""
            for each cell above the main diagonal:
                swap it with its mirror image below the diagonal
            for each row:
                reverse it in place
        """,
        trap="""
            If the swapping loop visits all cells, then it meets each pair twice and puts it
            back. And `matrix = ...` moves only your own name: the caller sees no change.
        """,
    ),
)
