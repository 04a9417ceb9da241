from math import isqrt

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Record

MAX_CELLS = MAX_POSITIONS = 10**4
SIDE = Int(1, MAX_CELLS)
INDEX = Int(0, MAX_CELLS - 1)


def every_cell(m: int, n: int) -> list[list[int]]:
    return [[row, col] for row in range(m) for col in range(n)]


def rising_land(dice: Dice, size: int) -> Args:
    """Enough of a small map rises for islands to meet, and some cells are named again."""
    m, n = dice.ints(2, 1 + size // 4, 2 + size // 2)
    positions = dice.sample(every_cell(m, n), dice.randint(1 + m * n // 3, m * n))
    for _ in range(dice.choice((0, 0, 1, size))):
        positions.insert(dice.randint(0, len(positions)), [*dice.choice(positions)])
    return m, n, positions


def scattered(dice: Dice, size: int) -> Args:
    side = isqrt(size)
    return side, side, dice.shuffled(every_cell(side, side))


def row_by_row(dice: Dice, size: int) -> Args:
    return 2, size // 2, every_cell(2, size // 2)


KATA = Kata(
    number=305,
    title="Number of Islands II",
    difficulty="hard",
    pattern="graphs",
    statement="""
        A map of m rows and n columns starts as all water. Then the cells in positions, each
        written [row, col], turn to land one after another. A cell may be named again, and then
        it just stays land.

        Two land cells are on the same island if you can walk from one to the other over land,
        in steps up, down, left or right.

        Return a list with one number for each item of positions: how many islands there are
        just after it.
    """,
    entry=Method(
        "numIslands2",
        m=SIDE,
        n=SIDE,
        positions=List(Record(row=INDEX, col=INDEX), 1, MAX_POSITIONS),
        returns=List(Int()),
    ),
    rules=[
        Rule("m * n ≤ 10,000", lambda m, n, positions: m * n <= MAX_CELLS),
        Rule(
            "row < m and col < n",
            lambda m, n, positions: all(row < m and col < n for row, col in positions),
        ),
    ],
    examples=[
        Case(
            2,
            3,
            [[1, 0], [1, 2], [0, 1], [1, 1]],
            gives=[1, 2, 3, 1],
            why="The first three cells share no side. The fourth joins them all.",
        ),
        Case(
            2,
            2,
            [[0, 1], [1, 0], [0, 1]],
            gives=[1, 2, 2],
            why="The last position is land already.",
        ),
    ],
    cases=[
        Case(1, 1, [[0, 0], [0, 0]], gives=[1, 1], why="one cell, named twice"),
        Case(2, 2, every_cell(2, 2), gives=[1] * 4, why="a cell touches one island on two sides"),
        Case(1, 3, [[0, 0], [0, 2]], gives=[1, 2], why="both ends of a row"),
        Case(3, 1, [[2, 0], [0, 0]], gives=[1, 2], why="both ends of a column"),
        Case(2, 4, [[0, 3], [1, 0], [1, 1]], why="one row ends in land, and the next starts so"),
        Case(3, 3, [[0, 1], [1, 0], [1, 2], [2, 1], [1, 1]], why="four islands become one"),
        Case(1, 4, [[0, 0], [0, 2], [0, 1], [0, 1], [0, 0], [0, 3]], why="a bridge is named again"),
        Case(12, 12, [[1, 11], [11, 1], [1, 10], [11, 0]], why="positions with two digits"),
        Case(1, MAX_CELLS, [[0, INDEX.high], [0, 0], [0, INDEX.high - 1]], why="the widest map"),
        Case(MAX_CELLS, 1, [[INDEX.high, 0], [0, 0], [INDEX.high - 1, 0]], why="the tallest map"),
    ],
    generate=rising_land,
    random_cases=200,
    max_random_size=20,
    worst=[
        Worst("a large map that fills in no order", scattered, MAX_POSITIONS),
        Worst("a long, narrow map that fills row by row", row_by_row, 4000),
    ],
    growth=Growth("the number of positions", "n"),
    target="O(k log k) time and O(k) space, for k positions",
    approaches=["brute_force", "relabel_the_smaller", "union_find"],
    techniques={"relabel_the_smaller": ["union-find", "hashing"], "union_find": ["union-find"]},
    ordinary="union_find",
    follow_ups=[
        FollowUp(
            "How would you also report the largest island after each step?",
            """Each root already knows its island's size. Islands only grow, so compare the size
            of the new cell's island with the best so far.""",
        ),
        FollowUp(
            "What if the cells of a given map sink one at a time?",
            """Union-find cannot split a group. If you know all the steps beforehand, start from
            the final map and play them backwards, so that each adds land. Then reverse the
            counts.""",
        ),
    ],
    related={
        "number_of_islands": "one count, of a map that does not change",
        "redundant_connection": "also asks whether two things are joined already",
        "making_a_large_island": "tries each new cell alone, and keeps none",
    },
    hints=Hints(
        signals="""
            You need an answer after every step, and a step changes one cell. Islands can appear
            and merge, but never split. By how much can one cell change the count?
        """,
        brute_force="""
            After each step, count the islands afresh by exploring all the land. With 10,000
            steps, that visits 50 million cells, though each step touches only four.
        """,
        insight="""
            A new cell adds one island, and each different island beside it then takes one away.
            So you need to ask whether two cells are on one island, and to merge two islands.
            Union-find does both in nearly constant time.
        """,
        invariant="""
            Every land cell leads through its parents to a root, and two cells share a root just
            when they share an island. The count is the number of roots.
        """,
        outline="""
            for each position:
                if it is still water:
                    make it its own root, and add 1 to the count
                    for each of its four neighbours that is land:
                        if their roots differ: join them, and take 1 from the count
                note the count
        """,
        trap="""
            A repeated position changes nothing, but still needs its entry in the answer. Two
            neighbours may be on the same island. If you number the cells, it is row · n + col,
            and the next number may be on another row.
        """,
    ),
)
