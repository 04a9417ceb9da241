from math import comb

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int

SIDE = Int(1, 100)
MOST_PATHS = 2 * 10**9
FEW_PATHS = 10**4


def paths(m: int, n: int) -> int:
    return comb(m + n - 2, m - 1)


def with_few_paths(dice: Dice, size: int) -> Args:
    """Grids on which even a walk along every path ends, and is judged on its answers."""
    short = dice.randint(1, min(size + 1, 8))
    long = dice.randint(short, min(SIDE.high, 10 * size))
    while paths(short, long) > FEW_PATHS:
        long = dice.randint(short, long)
    return tuple(dice.shuffled([short, long]))


KATA = Kata(
    number=62,
    title="Unique Paths",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        A grid has m rows and n columns. A token starts in the top left cell, and each move
        takes it one cell to the right or one cell down.

        Count the different paths that bring it to the bottom right cell. If it starts
        there, making no move counts as one path.
    """,
    entry=Method("uniquePaths", m=SIDE, n=SIDE, returns=Int()),
    rules=[Rule("the answer is at most 2*10^9", lambda m, n: paths(m, n) <= MOST_PATHS)],
    examples=[
        Case(2, 4, gives=4, why="The one move down can be made in any of the four columns."),
        Case(5, 1, gives=1, why="The token can only go straight down."),
    ],
    cases=[
        Case(1, 1, gives=1, why="the start is the goal"),
        Case(1, 2, gives=1, why="one move right"),
        Case(2, 1, gives=1, why="one move down"),
        Case(2, 2, gives=2, why="the smallest grid with a choice"),
        Case(1, 100, gives=1, why="the longest single row"),
        Case(100, 1, gives=1, why="the longest single column"),
        Case(100, 3, gives=5050, why="tall and thin"),
        Case(3, 100, gives=5050, why="wide and flat"),
        Case(3, 3, gives=6, why="a small square"),
    ],
    generate=with_few_paths,
    random_cases=200,
    max_random_size=10,
    worst=[
        Worst("the largest square grid", lambda d, n: (n, n), 17),
        Worst("a tall grid", lambda d, n: (n, min(n, 7)), 100),
        Worst("a wide grid", lambda d, n: (min(n, 7), n), 100),
        Worst("a grid with nearly two billion paths", lambda d, n: (min(n, 11), n), 34),
        Worst("a large grid that is not square", lambda d, n: (n, min(n, 13)), 25),
    ],
    growth=Growth("the side of a square grid", "n²"),
    target="O(m · n) time and O(n) space, for m rows and n columns",
    approaches=["brute_force", "memoised", "table", "row_by_row", "binomial"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "row_by_row": ["dynamic programming"],
        "binomial": ["math"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it without a table?",
            """Every path has m - 1 moves down among m + n - 2 moves, and any choice of which
            gives a path. So the answer is comb(m + n - 2, m - 1).""",
        ),
        FollowUp(
            "What if some cells are blocked?",
            """Set a blocked cell's count to 0, and add as before elsewhere. The top row and the
            first column are no longer all 1s: they are 0 from the first block on. The single
            formula no longer applies.""",
        ),
        FollowUp(
            "What if each cell has a cost, and you want the cheapest path?",
            """Fill the cells in the same order. Each holds its own cost plus the smaller of the
            totals above it and to its left.""",
        ),
    ],
    related={
        "climbing_stairs": "counting routes in one dimension",
        "longest_common_subsequence": "the same order of filling, with a choice in each cell",
    },
    ordinary="row_by_row",
    hints=Hints(
        signals="""
            There can be two billion paths to count, yet the grid has at most 10,000 cells,
            and no move leads back. Count them by hand for 2 by 2, 2 by 3 and 3 by 3.
        """,
        brute_force="""
            From each cell go right, then go down, and count arrivals at the corner. That
            walks each path to its end: 600 million walks on a grid of 17 by 17.
        """,
        insight="""
            A path enters a cell from above or from the left, never both. So the number of
            paths to a cell is the sum of the numbers for those two neighbours. Fill in the
            grid row by row: this is dynamic programming.
        """,
        invariant="""
            Part way along a row, the counts to your left are for this row, and those from
            your column onwards are still for the row above.
        """,
        outline="""
            each cell of the top row has one path
            for each later row:
                for each column but the first, from left to right:
                    add the count on its left to the count from above
            answer with the last count
        """,
        trap="""
            The top row is done before the loop, so only m − 1 rows are left. And leave the
            first column at 1: it has no cell on its left, and an index of -1 would quietly read
            the last column.
        """,
    ),
)
