from harness.generators.grids import in_rows, speckled
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

TOP = 2**31 - 1
MATRIX = Grid(Int(0, TOP), 1, 200)


def slope(dice: Dice, side: int) -> Args:
    return ([[row + col for col in range(side)] for row in range(side)],)


def snake(dice: Dice, side: int) -> Args:
    rows = in_rows(range(side * side, 0, -1), side)
    return ([row[::-1] if index % 2 else row for index, row in enumerate(rows)],)


KATA = Kata(
    number=329,
    title="Longest Increasing Path in a Matrix",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        A path starts in any cell of matrix. Each move goes up, down, left or right, to
        a cell whose value is strictly greater. It cannot go diagonally, or off one edge
        and onto another.

        Return the number of cells in the longest path. One cell alone is a path.
    """,
    entry=Method("longestIncreasingPath", matrix=MATRIX, returns=Int()),
    examples=[
        Case([[7, 8, 2], [5, 3, 1]], gives=5, why="1, 3, 5, 7, 8."),
        Case([[4, 4], [4, 6]], gives=2, why="A move to an equal value is not allowed."),
    ],
    cases=[
        Case([[0]], gives=1, why="one cell"),
        Case([[5, 5], [5, 5]], gives=1, why="no move is possible"),
        Case([[3, 2, 1, 0]], gives=4, why="a path that goes left, from 0"),
        Case([[3], [2], [1]], gives=3, why="a path that goes up"),
        Case([[2, 3, 0, 1]], gives=2, why="the two edges do not meet"),
        Case([[1], [0], [3], [2]], gives=2, why="the top and the bottom do not meet"),
        Case([[0, TOP - 1, TOP]], gives=3, why="the smallest and largest values"),
        Case([[1, 2, 3], [8, 9, 4], [7, 6, 5]], gives=9, why="a spiral through every cell"),
        Case([[0, 9, 4, 3, 2, 1]], gives=5, why="the smallest value is a poor start"),
    ],
    max_random_size=14,
    worst=[
        Worst("a large matrix that slopes evenly", slope, 60),
        Worst("a matrix with one long, winding path", snake, 34),
        Worst("a large random matrix", lambda d, n: (speckled(d, n, range(1000)),), 200),
    ],
    growth=Growth("the side of a square matrix", "n²"),
    target="O(m · n) time and O(m · n) space, for m rows and n columns",
    approaches=["brute_force", "memoised", "peeling"],
    techniques={
        "memoised": ["dynamic programming", "depth-first search"],
        "peeling": ["topological sort"],
    },
    follow_ups=[
        FollowUp(
            "Why is no set of visited cells needed?",
            """Values rise along a path, so it can never come back to a cell. The moves form
            a directed graph with no cycles, which is also why a cell's result does not
            depend on the path that led to it.""",
        ),
        FollowUp(
            "What if a move to an equal value is allowed, but no cell may repeat?",
            """The moves then form cycles, and a cell's result depends on which cells are
            used up, so a memo fails. This is the longest simple path, for which no fast
            method is known.""",
        ),
        FollowUp(
            "How would you avoid deep recursion?",
            """Peel the matrix in layers, as in a topological sort. Or sort the cells by
            value and fill in their lengths in that order, which costs an extra logarithm.""",
        ),
    ],
    related={
        "longest_increasing_subsequence": "rising values along a list, with gaps allowed",
        "pacific_atlantic_water_flow": "moves on a grid that heights allow or forbid",
        "course_schedule": "the same peeling of a graph with no cycles",
    },
    ordinary="memoised",
    hints=Hints(
        signals="""
            A path may start anywhere and turn in all four directions, and very many paths
            run through each cell. Notice the word "strictly": could a path ever return to a
            cell?
        """,
        brute_force="""
            Start a depth-first search from every cell, and follow each rising move. On an
            even slope, the number of paths doubles with almost every step.
        """,
        insight="""
            The longest path that starts in a cell is the same however you got there, since
            the cells behind you are all smaller and could not be used again anyway. So
            remember it for each cell: dynamic programming on top of a depth-first search.
        """,
        invariant="""
            Once a cell's length is stored, it is final: it was worked out from the final
            lengths of all its greater neighbours.
        """,
        outline="""
            the length from a cell:
                if it is stored, return it
                take the longest from its greater neighbours, or 0 if it has none
                add 1, store that and return it
            answer with the greatest length from any cell
        """,
        trap="""
            Do not skip a neighbour because an earlier search has seen it: use its stored
            length. And check the edges yourself, since an index of -1 reads the far side.
        """,
    ),
)
