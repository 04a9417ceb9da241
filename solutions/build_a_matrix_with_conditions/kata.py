from harness.generators.graphs import every_pair, path, renumbered
from harness.generators.networks import acyclic, braid, counted_from_one
from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Edges, Int, List, Record

MOST, PAIRS = 400, 10**4
CONDITIONS = List(Record(a=Int(1, MOST), b=Int(1, MOST)), 1, PAIRS)
Matrix = list[list[int]]


def fault_in_matrix(args: Args, expected: Matrix, got: Matrix) -> str | None:
    k, above, left = args
    if not expected:
        return "No matrix meets every condition, so the answer is []." if got else None
    if not got:
        return "There is a matrix that meets every condition."
    if len(got) != k or any(len(row) != k for row in got):
        return f"The matrix must have {k} rows of {k} cells."
    placed = [(cell, (r, c)) for r, row in enumerate(got) for c, cell in enumerate(row) if cell]
    if sorted(cell for cell, _ in placed) != list(range(1, k + 1)):
        return f"The matrix must have each number from 1 to {k} once, and 0 elsewhere."
    place = dict(placed)
    for axis, pairs, words in (0, above, "a row above"), (1, left, "a column left of"):
        for a, b in pairs:
            if place[a][axis] >= place[b][axis]:
                return f"{a} must be in {words} {b}."
    return None


def written(dice: Dice, k: int, pairs: Edges) -> Edges:
    return counted_from_one(renumbered(dice, k, pairs)[1])


def conditions(dice: Dice, k: int) -> Edges:
    pairs = acyclic(dice, k) or [[0, 1]]
    if dice.chance(0.25):
        pairs.append(sorted(dice.distinct(2, 0, k - 1), reverse=True))
    return written(dice, k, pairs + dice.choices(pairs, k=dice.choice((0, 0, 1, 2))))


def puzzle(dice: Dice, size: int) -> Args:
    k = dice.randint(2 + size // 3, size + 2)
    return k, conditions(dice, k), conditions(dice, k)


def crowded(dice: Dice, k: int) -> Args:
    pairs = dice.choices(every_pair(range(k)), k=min(PAIRS, k * k))
    return k, written(dice, k, pairs), written(dice, k, braid(k))


KATA = Kata(
    number=2392,
    title="Build a Matrix With Conditions",
    difficulty="hard",
    pattern="graphs",
    statement="""
        Build a matrix of k rows and k columns that holds each number from 1 to k exactly once,
        and 0 in every other cell.

        For each pair [a, b] in rowConditions, a must be in a higher row than b: one nearer the
        top. For each pair [a, b] in colConditions, a must be in a column further left than b. A
        pair may be repeated.

        Return any matrix that meets all the conditions, or an empty list if none does.
    """,
    entry=Method(
        "buildMatrix",
        k=Int(2, MOST),
        rowConditions=CONDITIONS,
        colConditions=CONDITIONS,
        returns=List(List(Int())),
        checker=fault_in_matrix,
    ),
    rules=[
        Rule(
            "a and b differ, and are at most k",
            lambda k, above, left: all(a != b and max(a, b) <= k for a, b in above + left),
        )
    ],
    examples=[
        Case(
            3,
            [[2, 3], [3, 1]],
            [[3, 1], [1, 2]],
            gives=[[0, 0, 2], [3, 0, 0], [0, 1, 0]],
            why="From the top come 2, 3 and 1. From the left come 3, 1 and 2.",
        ),
        Case(
            2, [[2, 1]], [[1, 2], [2, 1]], gives=[], why="Each would have to be left of the other."
        ),
    ],
    cases=[
        Case(
            2,
            [[1, 2]],
            [[2, 1]],
            gives=[[0, 1], [2, 0]],
            why="opposite orders for rows and columns",
        ),
        Case(2, [[1, 2], [1, 2]], [[1, 2]], gives=[[1, 0], [0, 2]], why="a repeated pair"),
        Case(4, [[2, 1]], [[1, 2]], why="numbers that are in no pair"),
        Case(4, [[2, 3], [3, 4], [4, 2]], [[1, 2]], gives=[], why="a circle in the rows only"),
        Case(3, [[1, 2], [2, 3], [1, 3]], [[3, 1], [3, 2], [2, 1]], why="a pair that others imply"),
    ],
    generate=puzzle,
    random_cases=200,
    max_random_size=16,
    worst=[
        Worst("thousands of conditions", crowded, 200),
        Worst(
            "two long chains of conditions",
            lambda d, k: (k, written(d, k, path(range(k))), written(d, k, path(range(k)))),
            MOST,
        ),
    ],
    target="O(k² + p) time and O(k + p) space besides the answer, for p pairs",
    approaches=["brute_force", "depth_first", "kahn"],
    techniques={
        "depth_first": ["topological sort", "depth-first search"],
        "kahn": ["topological sort", "breadth-first search"],
    },
    ordinary="kahn",
    hints=Hints(
        signals="""
            Each condition says that one number comes before another, in one of two directions.
            There are as many rows as numbers. Does choosing a number's row limit its column at
            all?
        """,
        brute_force="""
            Try every order of the numbers down the rows until one fits, and the same across the
            columns. There are k! orders of each.
        """,
        insight="""
            Give each number a row and a column of its own. Then no two can collide, and you
            have two separate problems: line the numbers up so that every pair points forward.
        """,
        invariant="""
            While you build one order, each number's count is how many of its pairs still wait
            for an unplaced number. Only a number whose count is 0 may be placed next.
        """,
        outline="""
            to order the numbers by a list of pairs:
                count the pairs that each number waits for
                keep placing a number whose count is 0, and lower its followers' counts
            order them by the row pairs, and again by the column pairs
            return [] if either order is short
            put each number at its place in the first order and its place in the second
        """,
        trap="""
            A repeated pair must be counted as often as it is later taken off. Numbers that are
            in no pair still need a cell, and either list alone may be impossible.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if you had to use as few rows as possible?",
            """Place the numbers in rounds, with all that are ready sharing a row. The rows
            needed are then the length of the longest chain. Each still has its own column,
            so none collide.""",
        ),
        FollowUp(
            "What if a condition could also say that two numbers share a row?",
            """Merge such numbers with union-find, and order the groups. A pair that puts a
            group above itself makes the matrix impossible.""",
        ),
    ],
    related={
        "course_schedule_ii": "one such order",
        "alien_dictionary": "an order from pairs that you must first find",
    },
)
