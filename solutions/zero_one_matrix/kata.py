from math import isqrt

from harness.generators.grids import in_rows, speckled
from harness.generators.terrain import digits, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int, OneOf

CELLS = 10**4


def few_zeros(dice: Dice, size: int) -> Args:
    mat = small_map(dice, size, [1], [1] * 9 + [0], (1, 1, 1, 0), (0, 1))
    for _ in range(dice.randint(1, 2)):
        dice.choice(mat)[dice.randrange(len(mat[0]))] = 0
    return (mat,)


def last_is_zero(rows: int, columns: int) -> Args:
    return (in_rows([1] * (rows * columns - 1) + [0], columns),)


KATA = Kata(
    number=542,
    title="01 Matrix",
    difficulty="medium",
    pattern="graphs",
    statement="""
        Each cell of mat is 0 or 1, and at least one is 0. A step goes from a cell to the one
        above, below, left or right of it, whatever they hold.

        Return a grid of the same size, in which each cell holds the fewest steps from that
        place to a 0 of mat. You may change mat.
    """,
    entry=Method("updateMatrix", mat=Grid(OneOf(0, 1), 1, CELLS), returns=Grid(Int(), 1, CELLS)),
    rules=[
        Rule("mat has at most 10,000 cells", lambda mat: len(mat) * len(mat[0]) <= CELLS),
        Rule("at least one cell is 0", lambda mat: any(0 in row for row in mat)),
    ],
    examples=[
        Case(
            digits("111 110"), gives=digits("321 210"), why="Every cell is measured from the one 0."
        ),
        Case(digits("01110"), gives=digits("01210"), why="Each cell takes the nearer 0."),
    ],
    cases=[
        Case([[0]], gives=[[0]], why="one cell"),
        Case(digits("00 00"), why="no 1s"),
        Case(digits("0 1 1 1"), gives=digits("0 1 2 3"), why="one column"),
        Case(digits("110 111 111"), why="a 0 at the top right"),
        Case(digits("111 111 011"), why="a 0 at the bottom left"),
        Case(digits("111 101 111"), why="a 0 in the middle"),
    ],
    generate=few_zeros,
    random_cases=200,
    max_random_size=14,
    worst=[
        Worst("a large square with one 0", lambda d, n: last_is_zero(isqrt(n), isqrt(n)), CELLS),
        Worst("one long row with one 0", lambda d, n: last_is_zero(1, n), CELLS),
        Worst(
            "a large square with many 0s",
            lambda d, n: ([[0] * isqrt(n), *speckled(d, isqrt(n), (0, 1, 1))[1:]],),
            CELLS,
        ),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "breadth_first", "two_sweeps"],
    techniques={"breadth_first": ["breadth-first search"], "two_sweeps": ["dynamic programming"]},
    ordinary="breadth_first",
    hints=Hints(
        signals="""
            Each of 10,000 cells wants its distance to the nearest of many places. Think about
            which answers you know at once, and which follow from those.
        """,
        brute_force="""
            For each cell, measure the distance to every 0, or search outwards until you meet
            one. Either way, one cell can cost as much as the whole grid.
        """,
        insight="""
            The 0s are at distance 0. Their unanswered neighbours are at 1, the unanswered
            neighbours of those are at 2, and so on. One search that starts from all the 0s
            together answers every cell.
        """,
        invariant="""
            Cells leave the queue in order of their distance. So when an unanswered cell is
            first touched, it is by its best neighbour.
        """,
        outline="""
            make a grid of answers: 0 at each 0, and "unknown" elsewhere
            queue all the 0s
            while the queue is not empty:
                take the front cell
                give each unknown neighbour its answer plus 1, and queue that neighbour
        """,
        trap="""
            If you write distances into mat, a 1 could mean either "not reached" or "one step
            away". Mark the unknown cells with something that is no distance.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Can you do it with no queue and no second grid?",
            """Yes: sweep from the top left using the cells above and to the left, then from the
            bottom right using those below and to the right, writing into mat. The extra
            space is O(1).""",
        ),
        FollowUp(
            "Would the two sweeps still work if some cells were walls?",
            """No. A way round walls can turn back many times, and two sweeps follow only one
            change of direction. The search from all the 0s still works.""",
        ),
    ],
    related={
        "walls_and_gates": "the same distances, round walls",
        "rotting_oranges": "only the greatest of such distances",
    },
)
