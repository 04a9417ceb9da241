from harness.generators.grids import filled, in_rows, speckled
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Grid, Int

KATA = Kata(
    number=64,
    title="Minimum Path Sum",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Each cell of grid holds its price. A path goes from the top left cell to the
        bottom right cell, one cell to the right or one cell down at a time.

        Return the lowest total price of a path. Every cell on it counts, the first and
        the last included.
    """,
    entry=Method("minPathSum", grid=Grid(Int(0, 200), 1, 200), returns=Int()),
    examples=[
        Case([[2, 1, 8], [3, 9, 7], [1, 2, 4]], gives=12, why="2 + 3 + 1 + 2 + 4."),
        Case([[5, 0, 6]], gives=11),
    ],
    cases=[
        Case([[7]], gives=7, why="one cell"),
        Case([[0]], gives=0, why="one free cell"),
        Case([[4], [1], [3]], gives=8, why="one column"),
        Case([[200, 200], [200, 200]], gives=600, why="every cell at the highest price"),
        Case([[1, 9], [9, 1]], gives=11, why="a diagonal move would be cheaper"),
        Case(
            [[0, 0, 0], [9, 9, 0], [0, 0, 0], [0, 9, 9], [0, 0, 0]],
            gives=9,
            why="a move to the left would be cheaper",
        ),
    ],
    max_random_size=14,
    worst=[
        Worst("a large random grid", lambda d, n: (speckled(d, n, range(201)),), 200),
        Worst("a large grid that is free", lambda d, n: (filled(n, 0),), 50),
        Worst("a large grid at the highest price", lambda d, n: (filled(n, 200),), 50),
        Worst("a tall, thin grid", lambda d, n: (in_rows(d.ints(3 * n, 150, 200), 3),), 200),
    ],
    growth=Growth("the side of a square grid", "n²"),
    target="O(m · n) time and O(n) space, for m rows and n columns",
    approaches=["brute_force", "memoised", "one_row", "in_place"],
    techniques={
        "memoised": ["dynamic programming"],
        "one_row": ["dynamic programming"],
        "in_place": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the path?",
            """Keep the whole table, and walk back from the goal. At each cell, go to
            whichever of the cells above and to the left has the smaller total.""",
        ),
        FollowUp(
            "What if you may move in all four directions?",
            """Cells then depend on each other in circles, and no fixed order of filling
            works. Use Dijkstra's algorithm: a heap settles the cells from the cheapest
            total upwards.""",
        ),
    ],
    related={
        "unique_paths_ii": "counts such paths",
        "min_cost_climbing_stairs": "the cheapest route in one dimension",
    },
    ordinary="one_row",
    hints=Hints(
        signals="""
            You want the cheapest of a vast number of paths, and a cheap cell may lead into
            dear ones. Moves go only right or down. In how many ways can a path enter a
            given cell?
        """,
        brute_force="""
            From each cell, price the path that goes down and the one that goes right. The
            rest of the way from a middle cell is priced again for every way of getting
            there.
        """,
        insight="""
            The cheapest path to a cell comes through the cell above or the cell on the
            left, and is itself the cheapest path to that one. So dynamic programming can
            price every cell, in reading order.
        """,
        invariant="""
            As you go along a row, the totals behind you are the cheapest for this row's
            cells, and those ahead are the cheapest for the row above.
        """,
        outline="""
            the totals for the top row are its running sums
            for each later row:
                the first cell adds its price to the total above
                each other cell adds its price to the lesser of above and left
            answer with the last total
        """,
        trap="""
            A cell on an edge has only one way in. If you treat the missing neighbour as 0,
            paths get to start anywhere along that edge.
        """,
    ),
)
