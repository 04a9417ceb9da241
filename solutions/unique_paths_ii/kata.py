from harness.generators.grids import filled, in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int


def few_enough(grid: list[list[int]]) -> bool:
    paths = [1] + [0] * len(grid[0])
    for row in grid:
        for col, blocked in enumerate(row):
            paths[col] = 0 if blocked else paths[col] + paths[col - 1]
    return paths[-2] <= 2 * 10**9


def mostly_open(dice: Dice, size: int) -> Args:
    rows, cols = dice.ints(2, 1, min(8, size + 2))
    share = dice.choice((0.05, 0.1, 0.2, 0.3))
    return (in_rows([int(dice.chance(share)) for _ in range(rows * cols)], cols),)


def one_way_out(dice: Dice, side: int) -> Args:
    """Only a corner of up to 17 by 17 leads to the goal, by one corridor. The rest is dead ends."""
    grid, door = filled(side, 0), min(17, side) - 1
    for row in range(door + 1, side):
        grid[row][door - 1] = 1
        if row < side - 1:
            grid[row][door + 1 :] = [1] * (side - door - 1)
    if door < side - 1:
        grid[door][door + 1 :] = [1] * (side - door - 1)
    return (grid,)


def walled_across(dice: Dice, side: int) -> Args:
    grid = filled(side, 0)
    grid[side // 2] = [1] * side
    return (grid,)


KATA = Kata(
    number=63,
    title="Unique Paths II",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        In obstacleGrid, 0 is an open cell and 1 is a blocked one. A path goes from the
        top left cell to the bottom right cell, one cell to the right or one cell down
        at a time.

        Count the paths that use only open cells. The first and last cells may be
        blocked too, and then there are none.
    """,
    entry=Method("uniquePathsWithObstacles", obstacleGrid=Grid(Int(0, 1), 1, 100), returns=Int()),
    rules=[Rule("the answer is at most 2*10^9", few_enough)],
    examples=[
        Case(
            [[0, 0, 0, 0], [1, 0, 0, 0]],
            gives=3,
            why="The one move down can be made in any column but the first.",
        ),
        Case([[0, 1, 0], [1, 0, 0]], gives=0, why="The start is shut in."),
    ],
    cases=[
        Case([[0]], gives=1, why="one open cell"),
        Case([[1]], gives=0, why="one blocked cell"),
        Case([[1, 0], [0, 0]], gives=0, why="the start is blocked"),
        Case([[0, 0], [0, 1]], gives=0, why="the goal is blocked"),
        Case([[0, 1, 0]], gives=0, why="a block in the only row"),
        Case([[0], [1], [0]], gives=0, why="a block in the only column"),
        Case([[0, 1, 0], [0, 0, 0]], gives=1, why="an open cell behind a block"),
        Case(
            [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]],
            gives=0,
            why="the only way through needs a move to the left",
        ),
    ],
    generate=mostly_open,
    max_random_size=10,
    worst=[
        Worst("a large grid with many dead ends", one_way_out, 100),
        Worst("a large grid that is nearly all open", walled_across, 60),
        Worst("an open grid with nearly 2*10^9 paths", lambda d, n: (filled(n, 0)[:11],), 34),
    ],
    growth=Growth("the side of a square grid", "n²", beyond=800),
    target="O(m · n) time and O(n) space, for m rows and n columns",
    approaches=["brute_force", "memoised", "table", "one_row"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "one_row": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Can you use no extra memory?",
            """Write the counts into the grid itself, reading each cell's 0 or 1 just before
            you replace it. That destroys the input, so ask first.""",
        ),
        FollowUp(
            "What if the grid is huge, with only k blocks?",
            """Sort the blocks, and put the goal last. The paths that reach one without
            touching another are all the paths to it, a binomial, less those whose first
            block is an earlier one. That takes O(k^2) binomials.""",
        ),
    ],
    related={
        "unique_paths": "the same count with no blocks",
        "minimum_path_sum": "the same moves, for a cheapest path",
    },
    ordinary="one_row",
    hints=Hints(
        signals="""
            You count paths that never turn back, and there can be two billion of them over
            just 10,000 cells. The blocks rule out a simple formula. Which cells can a
            single block affect?
        """,
        brute_force="""
            Walk right and down from the start, turn back at blocks and edges, and count the
            arrivals. An open area is crossed once for each path, even if none gets out of
            it.
        """,
        insight="""
            An open cell is entered from above or from the left, so its count is the sum of
            those two. A blocked cell simply has a count of 0, and passes nothing on.
            Dynamic programming works these out in reading order.
        """,
        invariant="""
            Each count that you have filled in is the number of paths from the start to that
            cell over open cells only.
        """,
        outline="""
            keep a count for each column: 1 for the first, 0 for the others
            for each row, and each cell from left to right:
                if it is blocked, its count becomes 0
                otherwise add the count on its left, if there is one
            answer with the last count
        """,
        trap="""
            The top row and the first column are not all 1s. One block there cuts off every
            cell beyond it, and the start itself may be blocked.
        """,
    ),
)
