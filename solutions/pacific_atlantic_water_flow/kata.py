from math import isqrt

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int, List, Unordered

SIDE, TOP = 200, 10**5


def landscape(dice: Dice, size: int) -> Args:
    """Mostly a few levels, so that flat stretches are common, and often a gorge through them."""
    rows, columns = (dice.randint(1 + size // 3, size + 1) for _ in range(2))
    count = dice.choice((2, 3, 3, 5, 10, 30))
    low = dice.choice((0, 0, 0, 0, TOP - count + 1))
    heights = [dice.ints(columns, low, low + count - 1) for _ in range(rows)]
    if dice.chance(0.3):
        carve(dice, heights)
    return (heights,)


def carve(dice: Dice, heights: list[list[int]]) -> None:
    """Raise the land, and cut a channel that climbs inland from a corner on both oceans."""
    rows, columns = len(heights), len(heights[0])
    heights[:] = [[min(TOP, height + rows * columns) for height in row] for row in heights]
    inland = {(r, c) for r in range(1, rows - 1) for c in range(1, columns - 1)}
    if not inland:
        return
    mouth, beside = dice.choice((((0, -1), (0, columns - 2)), ((-1, 0), (rows - 2, 0))))
    heights[mouth[0]][mouth[1]] = level = 0
    ahead = [beside]
    while ahead:
        row, column = dice.choice(ahead)
        level += dice.chance(0.7)
        heights[row][column] = level
        around = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
        ahead = [cell for cell in around if cell in inland]
        inland -= set(around)


def walled_plain(dice: Dice, cells: int) -> Args:
    """Water runs all over the plain and never finds the Atlantic, so no search ends early."""
    side = isqrt(cells)
    plain = [[1000] * (side - 1) + [TOP] for _ in range(side - 1)]
    return ([*plain, [TOP] * side],)


def switchbacks(dice: Dice, cells: int) -> Args:
    """A river between walls, which bends at every other row on its way to the top right."""
    side = isqrt(cells)
    heights = [[TOP] * side for _ in range(side)]
    course = [(0, column) for column in range(side - 1, 0, -1)]
    for row in range(2, side - 1, 2):
        columns = range(1, side - 1)[:: 1 if row % 4 == 2 else -1]
        course += [(row - 1, columns[0]), *((row, column) for column in columns)]
    for level, (row, column) in enumerate(course):
        heights[row][column] = level
    return (heights,)


def slope(dice: Dice, cells: int) -> Args:
    """There are countless ways down from each cell, and few of them get to both oceans."""
    side = range(isqrt(cells))
    return ([[row + column for column in side] for row in side],)


def rough_plain(dice: Dice, cells: int) -> Args:
    rows = isqrt(cells // 2)
    return ([dice.choices((0, 1, 2), (1, 7, 2), k=2 * rows) for _ in range(rows)],)


KATA = Kata(
    number=417,
    title="Pacific Atlantic Water Flow",
    difficulty="medium",
    pattern="graphs",
    statement="""
        heights[r][c] is the height of the ground in row r and column c of a rectangular
        island. The Pacific lies along its top and left sides, and the Atlantic along its
        bottom and right sides.

        Water can run from a cell to the next one up, down, left or right, as long as that
        one is no higher. From a cell on a side of the island, it can always run into the
        ocean on that side.

        Return every cell from which water can get to the Pacific and can also get to the
        Atlantic. Give each once, as [r, c]. The cells may be in any order.
    """,
    entry=Method(
        "pacificAtlantic", heights=Grid(Int(0, TOP), 1, SIDE), returns=Unordered(List(Int()))
    ),
    examples=[
        Case(
            [[1, 2, 6], [2, 5, 3], [7, 3, 1]],
            gives=[[0, 2], [1, 1], [2, 0]],
            why="The 6 and the 7 touch both oceans, and the 5 runs off to every side.",
        ),
        Case(
            [[4, 4, 4], [9, 2, 3]],
            gives=[[0, 0], [0, 1], [0, 2], [1, 0]],
            why="Water runs along the level top row. The 2 and the 3 drain only to the Atlantic.",
        ),
    ],
    cases=[
        Case([[0]], gives=[[0, 0]], why="one cell"),
        Case([[3, 0, 8]], gives=[[0, 0], [0, 1], [0, 2]], why="one row"),
        Case([[3], [0], [8]], gives=[[0, 0], [1, 0], [2, 0]], why="one column"),
        Case([[0] * 3] * 3, why="all at the lowest height"),
        Case([[TOP] * 3] * 3, why="all at the greatest height"),
        Case([[1, 1, 1], [1, 0, 1], [1, 1, 1]], why="a pit"),
        Case([[TOP - 1, TOP], [TOP, 0]], why="a step of 1 at the top of the range"),
        Case([list(range(SIDE)), [SIDE // 2] * SIDE], why="the longest rows"),
        Case([[SIDE // 2, row] for row in range(SIDE)], why="the longest columns"),
    ],
    generate=landscape,
    random_cases=240,
    max_random_size=16,
    worst=[
        Worst("a large plain with a ridge along two sides", walled_plain, 110**2),
        Worst("a large, even slope", slope, SIDE**2),
        Worst("a long, winding valley", switchbacks, 80**2),
        Worst("a wide plain with bumps and pits", rough_plain, 2 * 50**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "climb_from_the_oceans", "spread_from_the_shore"],
    techniques={
        "climb_from_the_oceans": ["depth-first search"],
        "spread_from_the_shore": ["breadth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Why not search downhill, and remember each cell's answer?",
            """Level neighbours flow into each other, so each one's answer waits on the other's,
            and one may be stored too early. It works if water needs a strict drop, or if each
            level patch is first merged into one node.""",
        ),
        FollowUp(
            "How would you find the fewest steps from each cell to an ocean?",
            """Use the breadth-first search from that ocean's whole shore. Give each new cell
            one more than the cell that it was reached from. Cells leave the queue nearest
            first, so the first number is the smallest.""",
        ),
        FollowUp(
            "What if there are k oceans?",
            """Search once from each, and count for each cell the searches that reach it. Keep
            the cells whose count is k. That takes O(k·n) time and O(n) space.""",
        ),
    ],
    related={
        "number_of_islands": "a search of a grid, where every step goes both ways",
        "course_schedule": "another graph whose edges have a direction",
    },
    ordinary="climb_from_the_oceans",
    hints=Hints(
        signals="""
            Water runs only to a neighbour that is no higher, so a step may work one way and
            not the other. There are up to 40,000 cells, which you can look at only a few
            times each, but just two oceans.
        """,
        brute_force="""
            Pour water on each cell, and search for both oceans from there. One search can cover
            all 40,000 cells, and there are 40,000 searches.
        """,
        insight="""
            Go against the flow. Start at an ocean's shore and climb, to neighbours that are
            at least as high. One such search finds every cell that drains into that ocean,
            so two are enough. A depth-first search does it.
        """,
        invariant="""
            Each cell in an ocean's set has a way to that ocean that never goes up. A neighbour
            that is no lower can use the same way, so it belongs in the set too.
        """,
        outline="""
            for each ocean:
                start its set with the cells on its two sides
                from each cell in the set, add the neighbours that are no lower
            answer with the cells that are in both sets
        """,
        trap="""
            Water crosses level ground, so equal heights must let you pass, and only the set keeps
            you from going to and fro. A way to the Pacific may well head down or right at first.
        """,
    ),
)
