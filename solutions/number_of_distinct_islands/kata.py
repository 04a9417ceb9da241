from harness.generators.grids import filled, speckled
from harness.generators.terrain import digits, patchwork, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

MAX_SIDE = 50
Map = list[list[int]]


def variant(dice: Dice, tile: Map) -> Map:
    """Returns the square tile as it is, mirrored, turned, or with two cells swapped."""
    copy = [row[:] for row in tile]
    a, b, c, d = dice.ints(4, 0, len(tile) - 1)
    copy[a][b], copy[c][d] = copy[c][d], copy[a][b]
    turned = [list(column) for column in zip(*tile)]
    return dice.choice((tile, copy, copy, turned, tile[::-1], [row[::-1] for row in tile]))


def lookalikes(dice: Dice, size: int) -> Args:
    """Half the maps are random. The rest hold near copies of one tile, with water between."""
    if dice.chance(0.5):
        return (small_map(dice, size + 1, (0, 1), (0, 0, 1), (0, 0, 0, 1, 1), (0, 0, 1, 1, 1)),)
    side = dice.randint(2, 2 + min(2, size // 3))
    tile, across = patchwork(dice, side, side, (0, 1, 1)), dice.randint(2, 2 + size // 6)
    grid: Map = []
    for _ in range(dice.randint(1, 1 + size // 4)):
        tiles = [variant(dice, tile) for _ in range(across)]
        grid += [[cell for row in rows for cell in (0, *row)][1:] for rows in zip(*tiles)]
        grid.append([0] * len(grid[0]))
    return (grid[:-1],)


def bracket(row: int, col: int) -> Map:
    """Returns two arms of twelve cells, along the top and the left, and one more cell."""
    return [[int(r == 0 or c == 0 or (r, c) == (row, col)) for c in range(12)] for r in range(12)]


KATA = Kata(
    number=694,
    title="Number of Distinct Islands",
    difficulty="medium",
    pattern="graphs",
    statement="""
        grid is a map in which 1 is land and 0 is water. Two land cells are on the same island if
        you can walk from one to the other over land, in steps up, down, left or right.

        Two islands have the same shape if you can slide one so that it covers the other exactly.
        You may not turn it or mirror it.

        Return how many different shapes of island the map shows. You may change grid.
    """,
    entry=Method("numDistinctIslands", grid=Grid(Int(0, 1), 1, MAX_SIDE), returns=Int()),
    examples=[
        Case(
            digits("10010 11011 00100"),
            gives=2,
            why="There are two islands of the same L shape, and one of a single cell.",
        ),
        Case(
            digits("1101 0001"),
            gives=2,
            why="One island lies flat and the other stands up. Sliding cannot match them.",
        ),
    ],
    cases=[
        Case(digits("0"), gives=0, why="no land"),
        Case(digits("1"), gives=1, why="one cell of land"),
        Case(digits("1011011"), gives=2, why="one row"),
        Case(digits("1 0 1 1 0 1"), gives=2, why="one column"),
        Case(digits("11011 10001"), gives=2, why="mirror images"),
        Case(digits("11010 10011"), gives=2, why="one shape, and the same turned"),
        Case(digits("111011 010011"), gives=2, why="two shapes of four cells"),
        Case(digits("010000 110010 000110"), gives=1, why="land to the left of the first cell"),
        Case(digits("11101110 10001000 10101000"), gives=2, why="an island in another's bay"),
        Case(digits("1110111 1010111 1110111"), gives=2, why="one island has a lake"),
        Case(digits("111 100 000 011 110"), gives=2, why="two shapes as wide as the map"),
        Case(
            [*bracket(1, 11), [0] * 12, *bracket(11, 1)],
            gives=2,
            why="two large islands that differ in one cell",
        ),
    ],
    generate=lookalikes,
    random_cases=200,
    max_random_size=20,
    worst=[
        Worst("a large random map", lambda d, n: (speckled(d, n, (0, 0, 0, 1, 1)),), MAX_SIDE),
        Worst("a large map that is all land", lambda d, n: (filled(n, 1),), MAX_SIDE),
    ],
    growth=Growth("the side of the map", "n²"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "record_the_walk", "set_of_offsets"],
    techniques={
        "record_the_walk": ["depth-first search", "hashing"],
        "set_of_offsets": ["depth-first search", "breadth-first search", "hashing"],
    },
    ordinary="set_of_offsets",
    follow_ups=[
        FollowUp(
            "What if turned and mirrored islands count as the same?",
            """Make all eight versions of an island, by negating and swapping its coordinates.
            Sort each version's cells and shift them so that the first is at (0, 0). The smallest
            of the eight is the key.""",
        ),
        FollowUp(
            "How would you find the most common shape?",
            """Count the keys in a map where you kept them in a set. The offsets in a key are
            enough to draw its shape.""",
        ),
    ],
    related={
        "number_of_islands": "counts every island, alike or not",
        "group_shifted_strings": "also needs a key that a shift does not change",
    },
    hints=Hints(
        signals="""
            There are two jobs: gather the cells of each island, and tell when two islands are
            alike. What stays the same about an island's cells when you slide it?
        """,
        brute_force="""
            Gather each island, and try sliding it onto every island that you have kept so far.
            With hundreds of islands, each is compared with many that are nothing like it.
        """,
        insight="""
            Gather an island with a depth-first search, and write each cell as its offset from
            the cell where you started. A scan in reading order always meets a shape at the same
            one of its cells, so equal shapes get equal offsets. Keep these in a hash set.
        """,
        invariant="""
            Whenever the scan moves on, every island that it has met is wholly marked, and the
            set holds one key for each shape among them.
        """,
        outline="""
            for each cell, in reading order, that is unmarked land:
                explore and mark its island
                note each of its cells as (row − start row, col − start col)
                add the collection of offsets to a set of shapes
            answer with the size of the set
        """,
        trap="""
            The number of cells does not fix a shape. Nor do the directions of a walk, unless you
            also note when it turns back. An offset can be negative, and a list or a set cannot
            be a key until you freeze it.
        """,
    ),
)
