from collections.abc import Callable
from math import isqrt

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Char, Dice, Grid, Int

SIDE = 300
CELL = Char(Alphabet('the digits "0" and "1"', "01"))


def chart(*rows: str) -> list[list[str]]:
    return [list(row) for row in rows]


def scattered(dice: Dice, rows: int, columns: int, land: float) -> Args:
    return ([dice.choices("10", (land, 1 - land), k=columns) for _ in range(rows)],)


def archipelago(dice: Dice, size: int) -> Args:
    """With a little over half of it land, a map has the most winding coasts."""
    rows, columns = (dice.randint(1 + size // 4, size + 1) for _ in range(2))
    return scattered(dice, rows, columns, dice.choice((0.3, 0.5, 0.55, 0.6, 0.65, 0.8)))


def patterned(cells: int, is_land: Callable[[int, int], bool]) -> Args:
    side = range(isqrt(cells))
    return ([["01"[is_land(row, column)] for column in side] for row in side],)


def all_land(dice: Dice, cells: int) -> Args:
    return patterned(cells, lambda r, c: True)


def chessboard(dice: Dice, cells: int) -> Args:
    return patterned(cells, lambda r, c: (r + c) % 2 == 0)


def winding(dice: Dice, cells: int) -> Args:
    """Strips that run north to south, joined at the bottom and the top by turns."""
    last = isqrt(cells) - 1
    return patterned(cells, lambda r, c: c % 2 == 0 or r == (last if c % 4 == 1 else 0))


KATA = Kata(
    number=200,
    title="Number of Islands",
    difficulty="medium",
    pattern="graphs",
    statement="""
        grid is a map in which each cell is the string "1", for land, or "0", for water.
        Two land cells are on the same island if you can walk from one to the other over
        land, in steps up, down, left or right. Touching at a corner is not enough, and
        everything outside the map is water.

        Return how many islands the map shows. You may change grid.
    """,
    entry=Method("numIslands", grid=Grid(CELL, 1, SIDE), returns=Int()),
    examples=[
        Case(chart("101", "111"), gives=1, why="The bottom row joins the two cells above it."),
        Case(
            chart("0110", "1001", "1001"),
            gives=3,
            why="The three strips touch only at their corners.",
        ),
    ],
    cases=[
        Case(chart("0"), gives=0, why="one cell of water"),
        Case(chart("1"), gives=1, why="one cell of land"),
        Case(chart("000", "000"), gives=0, why="no land"),
        Case(chart("101"), gives=2, why="land at both ends of a row"),
        Case(chart("1", "0", "1"), gives=2, why="land at both ends of a column"),
        Case(chart("001", "100"), gives=2, why="one row ends in land, and the next starts so"),
        Case(chart("111", "101", "111"), gives=1, why="an island with a lake"),
        Case(chart("11111", "10001", "10101", "10001", "11111"), gives=2, why="land in a lake"),
        Case(chart("11111", "00001", "11101", "10001", "11111"), gives=1, why="a spiral"),
        Case(chart("011" * 99 + "101"), gives=100, why="the longest row"),
        Case(chart(*"110" * 99 + "101"), gives=101, why="the longest column"),
    ],
    generate=archipelago,
    random_cases=200,
    max_random_size=24,
    worst=[
        Worst("a large map that is all land", all_land, 200**2),
        Worst("a large map like a chessboard", chessboard, SIDE**2),
        Worst("long strips of land", winding, 100**2),
        Worst("a wide random map", lambda d, n: scattered(d, 1 + n // 10, n, 0.58), SIDE),
        Worst("a tall random map", lambda d, n: scattered(d, n, 1 + n // 10, 0.58), SIDE),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "union_find", "sink_each_island", "breadth_first"],
    techniques={
        "union_find": ["union-find"],
        "sink_each_island": ["depth-first search"],
        "breadth_first": ["breadth-first search"],
    },
    follow_ups=[
        FollowUp(
            "Can you do without a set of seen cells?",
            """If you may change the map, turn each land cell to water as you reach it. Only the
            queue is left, which holds the rim of the explored area and is usually small.""",
        ),
        FollowUp(
            "What if land is added a cell at a time, and you must give the count after each?",
            """Use union-find. A new cell adds one island, and each join with a neighbour on a
            different island takes one away. That is nearly O(1) a cell, where a fresh search is
            O(n).""",
        ),
        FollowUp(
            "What if the map is too large for memory?",
            """Read it a row at a time, with union-find over just that row and the one before.
            An island that has no cell in the new row is finished: count it and forget it. The
            space is that of two rows.""",
        ),
    ],
    related={
        "number_of_connected_components_in_an_undirected_graph": "the same count, given edges",
        "pacific_atlantic_water_flow": "a search of a grid, with one-way steps",
        "word_search": "a walk on a grid that must undo its marks",
    },
    ordinary="breadth_first",
    hints=Hints(
        signals="""
            Cells belong together through their neighbours, and you are to count the groups.
            An island may bend, branch or enclose water. With up to 90,000 cells, you can
            afford to look at each only a few times.
        """,
        brute_force="""
            From every land cell, explore its whole island, and count the cell if it is that
            island's first. An island of 90,000 cells is then explored 90,000 times.
        """,
        insight="""
            The first time that you step on an island, count it and mark all of it as seen,
            spreading from neighbour to neighbour. Any unseen land that you find after that
            must be a different island. That is a graph search over the land cells,
            breadth-first or depth-first.
        """,
        invariant="""
            Whenever the scan moves on, each island is either counted and wholly seen, or
            uncounted and wholly unseen. While one is being explored, a queue holds the seen
            cells whose neighbours you have yet to check.
        """,
        outline="""
            for each cell that is unseen land:
                count an island, mark the cell as seen, and put it in a queue
                while the queue is not empty:
                    take a cell from the front
                    for each of its four neighbours that is unseen land on the map:
                        mark it, and put it in the queue
            answer with the count
        """,
        trap="""
            The cells are strings, so "0" is true and "1" is not 1. Row -1 is the last row, not
            an error. Mark a cell as it joins the queue, not as it leaves, or it will join many
            times.
        """,
    ),
)
