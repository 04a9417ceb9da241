from harness.generators.terrain import Cell, digits, region
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int

MAX_SIDE = 100


def has_two_islands(grid: list[list[int]]) -> bool:
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
    rest = land - region(land, min(land)) if land else land
    return bool(rest) and region(rest, min(rest)) == rest


def drawn(side: int, land: list[Cell]) -> list[list[int]]:
    cells = set(land)
    return [[int((row, col) in cells) for col in range(side)] for row in range(side)]


def around(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]


def two_islands(dice: Dice, size: int) -> Args:
    """Two islands grow from a cell each, and keep at least a chosen width of water between them."""
    side = dice.randint(3 + size // 4, 3 + size * 3 // 4)
    cells = [(row, col) for row in range(side) for col in range(side)]
    gap = dice.randint(1, max(1, side // 2))

    def are_apart(a: Cell, b: Cell) -> bool:
        return abs(a[0] - b[0]) + abs(a[1] - b[1]) > gap

    first = dice.choice(cells)
    islands = [[first], [dice.choice([cell for cell in cells if are_apart(first, cell)])]]
    for _ in range(dice.randint(0, min(150, 2 * side * side))):
        own, other = dice.shuffled(islands)
        cell = dice.choice(around(dice.choice(own[-4:])))
        is_free = 0 <= min(cell) <= max(cell) < side and cell not in own
        if is_free and all(are_apart(cell, far) for far in other):
            own.append(cell)
    return (drawn(side, islands[0] + islands[1]),)


def facing_corners(dice: Dice, side: int) -> Args:
    """Two triangles, with a wide band of water between them."""
    reach = max(1, 2 * side // 3)
    triangle = [(row, col) for row in range(reach) for col in range(reach - row)]
    return (drawn(side, triangle + [(side - 1 - row, side - 1 - col) for row, col in triangle]),)


def mainland_and_rock(dice: Dice, side: int) -> Args:
    mainland = [(row, col) for row in range(side - 1) for col in range(side - 1 - row)]
    return (drawn(side, [*mainland, (side - 1, side - 1)]),)


KATA = Kata(
    number=934,
    title="Shortest Bridge",
    difficulty="medium",
    pattern="graphs",
    statement="""
        grid is a square map in which 1 is land and 0 is water. Two land cells are on the same
        island if you can walk from one to the other over land, in steps up, down, left or right.
        The map has exactly two islands.

        Return the fewest water cells that you must turn into land to make them one island. You
        may change grid.
    """,
    entry=Method("shortestBridge", grid=Grid(Int(0, 1), 2, MAX_SIDE, square=True), returns=Int()),
    rules=[Rule("grid has exactly two islands", has_two_islands)],
    examples=[
        Case(
            digits("1100 1000 0000 0011"),
            gives=3,
            why="One way is to fill the three cells below grid[0][1].",
        ),
        Case(digits("110 001 001"), gives=1, why="Touching at a corner does not join them."),
    ],
    cases=[
        Case(digits("10 01"), gives=1, why="the smallest map"),
        Case(digits("100 000 001"), gives=3, why="opposite corners"),
        Case(digits("1001 1001 1001 1001"), gives=2, why="land along the left and right edges"),
        Case(digits("1111 0000 0000 1111"), gives=2, why="land along the top and bottom edges"),
        Case(digits("1000 1000 1000 1101"), gives=1, why="the best start is far from the first"),
        Case(digits("00011 00001 00000 00000 10000"), gives=6, why="a bridge down and to the left"),
        Case(
            digits("1111111 1000001 1000001 1001001 1000001 1000001 1111111"),
            gives=2,
            why="an island in the middle of a lake",
        ),
        Case(
            digits("1000000 1000100 1000000 1000000 1000000 1000000 1111111"),
            gives=3,
            why="an island in a wide bay",
        ),
        Case(
            drawn(MAX_SIDE, [(0, MAX_SIDE - 1), (MAX_SIDE - 1, 0)]),
            gives=2 * MAX_SIDE - 3,
            why="the longest possible bridge",
        ),
    ],
    generate=two_islands,
    random_cases=200,
    max_random_size=16,
    worst=[
        Worst("two large islands with wide water between them", facing_corners, 70),
        Worst("a huge island far from a tiny one", mainland_and_rock, MAX_SIDE),
    ],
    growth=Growth("the side of the map", "n²"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "free_steps_first", "grow_one_island"],
    techniques={
        "free_steps_first": ["breadth-first search", "shortest paths"],
        "grow_one_island": ["breadth-first search", "depth-first search"],
    },
    ordinary="grow_one_island",
    follow_ups=[
        FollowUp(
            "How would you return the cells of the bridge?",
            """Note for each water cell the cell from which it was first reached. On meeting the
            other island, follow these back to the first.""",
        ),
        FollowUp(
            "What if there are many islands, and you want the closest two?",
            """Label the islands, and spread from all of them at once, so that each cell gets its
            nearest island and its distance. Wherever two neighbours have different labels, the
            sum of their distances is a bridge. Take the least.""",
        ),
        FollowUp(
            "What if each water cell has its own cost to fill?",
            """Rounds no longer come in order of cost. Use Dijkstra's algorithm, with every cell
            of the first island in the heap at cost 0.""",
        ),
    ],
    related={
        "number_of_islands": "gathers an island in the same way",
        "rotting_oranges": "also spreads from many cells at once",
        "zero_one_matrix": "the distance from every cell to the nearest of many",
        "making_a_large_island": "joins islands by filling just one cell",
    },
    hints=Hints(
        signals="""
            You want the fewest cells, each costs the same, and the bridge may start anywhere on
            one island and end anywhere on the other. Both are drawn with 1s: how will you know
            that you have arrived?
        """,
        brute_force="""
            Gather both islands, and measure the distance from every cell of one to every cell of
            the other. Two islands of 5,000 cells make 25 million pairs.
        """,
        insight="""
            Gather one island, and let all of it grow outwards, one ring of water at a time. This
            is a breadth-first search with many starts. The first land that it meets is the other
            island, by the shortest way.
        """,
        invariant="""
            After k rounds, the front holds the water cells that a bridge of k cells can end on,
            and no shorter one. They, the earlier rings and the first island are all marked.
        """,
        outline="""
            find a land cell, and mark its whole island: these cells are the front
            for filled = 0, 1, 2 and so on:
                for each unmarked neighbour of a cell in the front:
                    if it is land: answer with filled
                    otherwise: mark it, and put it in the next front
        """,
        trap="""
            Stop the scan once you have one island, or you will mark both. Count the water cells,
            which are one fewer than the steps. Mark a cell as it joins the front, or it will
            join many times.
        """,
    ),
)
