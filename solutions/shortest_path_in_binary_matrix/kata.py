from itertools import product

from harness.generators.grids import filled, speckled, winding
from harness.generators.terrain import digits
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, Int

MAX_SIDE = 100
MIXES = ((0, 0, 0, 1), (0, 0, 1), (0, 0, 0, 1, 1), (0, 1))
Map = list[list[int]]


def with_open_ends(grid: Map) -> Map:
    grid[0][0] = grid[-1][-1] = 0
    return grid


def maze(dice: Dice, side: int) -> Map:
    """Digs passages that never touch each other, so that the way through doubles back."""

    def block(row: int, col: int) -> list[tuple[int, int]]:
        rows, cols = (range(max(0, at - 1), min(side, at + 2)) for at in (row, col))
        return list(product(rows, cols))

    grid, stack = filled(side, 1), [(0, 0)]
    while stack:
        row, col = stack.pop()
        if grid[row][col] and sum(not grid[r][c] for r, c in block(row, col)) <= 1:
            grid[row][col] = 0
            stack += dice.shuffled(block(row, col))
    return with_open_ends(grid)


def obstacles(dice: Dice, size: int) -> Args:
    side = dice.randint(2 + size // 3, 2 + size * 3 // 4)
    if size > 4 and dice.chance(0.4):
        return (maze(dice, side),)
    grid = speckled(dice, side, dice.choice(MIXES))
    return (with_open_ends(grid) if dice.chance(0.9) else grid,)


def walled_off(dice: Dice, side: int) -> Args:
    grid = filled(side, 0)
    grid[-2][-2] = grid[-2][-1] = grid[-1][-2] = 1
    return (grid,)


KATA = Kata(
    number=1091,
    title="Shortest Path in Binary Matrix",
    difficulty="medium",
    pattern="graphs",
    statement="""
        grid is a square in which 0 is an open cell and 1 is a blocked one. A route starts on the
        top left cell and ends on the bottom right one, and all of its cells must be open. Each
        step goes to one of the eight cells that share a side or a corner with the one before. A
        diagonal step may pass between two blocked cells.

        Return the fewest cells that a route can have, counting both ends, or -1 if there is no
        route. You may change grid.
    """,
    entry=Method(
        "shortestPathBinaryMatrix", grid=Grid(Int(0, 1), 1, MAX_SIDE, square=True), returns=Int()
    ),
    examples=[
        Case(
            digits("0100 1011 0110 1000"),
            gives=6,
            why="The route is (0, 0), (1, 1), (2, 0), (3, 1), (3, 2), (3, 3).",
        ),
        Case(digits("001 111 000"), gives=-1, why="The middle row is blocked all the way."),
    ],
    cases=[
        Case(digits("0"), gives=1, why="the start is the end"),
        Case(digits("1"), gives=-1, why="one blocked cell"),
        Case(digits("10 00"), gives=-1, why="the start is blocked"),
        Case(digits("00 01"), gives=-1, why="the end is blocked"),
        Case(filled(3, 0), gives=3, why="nothing in the way"),
        Case(digits("010 110 000"), gives=-1, why="the start is walled in"),
        Case(digits("01000 01010 01010 01010 00010"), gives=13, why="a route that goes up"),
        Case(digits("00000 11110 00000 01111 00000"), gives=13, why="a route that goes left"),
        Case(
            digits("0000000 1111110 1101110 1010110 0111001 0111111 1000000"),
            why="a route that goes up and to the left",
        ),
        Case(digits("00000 00110 01010 01110 01110"), gives=8, why="the diagonal is a dead end"),
        Case(digits("00000 01100 00010 00010 00010"), gives=7, why="the nearer way is longer"),
    ],
    generate=obstacles,
    random_cases=200,
    max_random_size=20,
    worst=[
        Worst("a large open grid whose end is walled off", walled_off, MAX_SIDE),
        Worst(
            "a large grid with scattered blocks",
            lambda d, n: (with_open_ends(speckled(d, n, (0, 0, 0, 1))),),
            60,
        ),
        Worst("one long corridor", lambda d, n: (with_open_ends(winding(n, 0, 1)),), 61),
    ],
    growth=Growth("the side of the grid", "n²"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "a_star", "breadth_first"],
    techniques={"a_star": ["shortest paths", "heap"], "breadth_first": ["breadth-first search"]},
    ordinary="breadth_first",
    follow_ups=[
        FollowUp(
            "How would you return the route itself?",
            """Note for each cell the one from which it was first reached. Follow these back from
            the end, and reverse the list.""",
        ),
        FollowUp(
            "What if you may pass through up to k blocked cells?",
            """Search over a cell together with the number of blocks used so far. Visit a cell
            again only if you arrive having used fewer. That takes O(n · k) time.""",
        ),
        FollowUp(
            "What if a diagonal step costs more than a straight one?",
            """The first visit need no longer be the cheapest. Use Dijkstra's algorithm, which
            takes cells from a heap in order of cost.""",
        ),
    ],
    related={
        "rotting_oranges": "the same spread, from many starts",
        "open_the_lock": "fewest steps, among states where this has cells",
        "minimum_path_sum": "steps go only right and down, so one pass is enough",
        "shortest_bridge": "the fewest cells from one island to another",
    },
    hints=Hints(
        signals="""
            You want the shortest route, every step costs the same, and a route may have to head
            away from the end. In what order could you visit cells, so that the first way to each
            is also the best?
        """,
        brute_force="""
            Keep the best length so far for each cell, and sweep the grid, improving cells from
            their neighbours until nothing changes. A winding route needs thousands of sweeps.
        """,
        insight="""
            Visit all the cells one step from the start, then all those two steps away, and so
            on: this is breadth-first search. No later visit can be shorter, so each cell needs
            only one.
        """,
        invariant="""
            The queue holds cells in order of the length of their shortest route, and every cell
            that has ever joined it is marked.
        """,
        outline="""
            if the start is blocked: answer -1
            mark the start, and put it in a queue with length 1
            while the queue is not empty:
                take a cell from the front
                if it is the end: answer with its length
                for each of its eight neighbours that is open and unmarked:
                    mark it, and add it with length + 1
            answer -1
        """,
        trap="""
            The start itself may be blocked, or may be the end. The length counts cells, not
            steps. Mark a cell as it joins the queue, not as it leaves, or copies of it multiply.
        """,
    ),
)
