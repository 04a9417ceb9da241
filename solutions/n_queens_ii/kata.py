from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.problem.source_patterns import marks_more_than_it_unmarks
from harness.shapes import Int

KATA = Kata(
    number=52,
    title="N-Queens II",
    difficulty="hard",
    pattern="backtracking",
    statement="""
        A chess queen attacks every square in its row, in its column and along its two
        diagonals.

        Count the ways to put n queens on a board of n by n squares so that no two share
        a row, a column or a diagonal. Boards that are mirror images or rotations of each
        other count separately.
    """,
    picture="""
        The two boards of n = 4

          . Q . .      . . Q .
          . . . Q      Q . . .
          Q . . .      . . . Q
          . . Q .      . Q . .
    """,
    entry=Method("totalNQueens", n=Int(1, 9), returns=Int()),
    examples=[Case(4, gives=2)],
    # The counts are those of OEIS A000170.
    cases=[
        Case(1, gives=1, why="one square"),
        Case(2, gives=0, why="every square touches the others"),
        Case(3, gives=0, why="room for two queens only"),
        Case(5, gives=10, why="a queen can take the middle column"),
        Case(6, gives=4, why="fewer than on a smaller board"),
        Case(7, gives=40),
        Case(8, gives=92, why="a chessboard"),
        Case(9, gives=352, why="the largest board"),
    ],
    growth=Growth("the side of the board", "exponential", beyond=14),
    target="O(n!) time and O(n) space, for a board of side n",
    approaches=["brute_force", "sets", "bitmask", "mirror"],
    techniques={
        "sets": ["backtracking"],
        "bitmask": ["backtracking", "bits"],
        "mirror": ["backtracking", "bits"],
    },
    follow_ups=[
        FollowUp(
            "How would you make it faster?",
            """Keep the attacked squares of the next row as the bits of three integers, so that
            one expression finds every free square. Then try only the left half of the first row
            and double the count, adding the middle column once if n is odd.""",
        ),
        FollowUp(
            "Would memoisation help?",
            """Hardly. What can follow depends on the columns and on both sets of diagonals, and
            two partial boards seldom agree in all three. The cache would be huge and rarely
            hit.""",
        ),
        FollowUp(
            "How would you share the work among several machines?",
            """List every legal way to fill the first two or three rows. The searches below
            those starts share nothing, so hand them out and add up the counts.""",
        ),
    ],
    related={
        "n_queens": "the same search, which also draws each board",
        "permutations": "the same search without the diagonals",
        "sudoku_solver": "a set for each line again, but one answer is enough",
    },
    ordinary="sets",
    places_queens=True,
    source_patterns={"no_undo": marks_more_than_it_unmarks},
    hints=Hints(
        signals="""
            n is at most 9, which hints that no formula gives the count. Yet only the count
            is wanted, so no board needs to be built. What does one queen rule out for the
            others?
        """,
        brute_force="""
            Each row holds exactly one queen, so a board is a column for each row. You could
            try all n! orders of the columns and test the diagonals of each. Most orders
            are already lost after their first few queens.
        """,
        insight="""
            Along one diagonal, row − col is constant. Along the other, row + col is. So
            three numbers name the lines through a square, and three sets can tell at once
            whether it is attacked. Backtrack row by row: add a queen's lines to the sets,
            go on, and take them out again.
        """,
        invariant="""
            Whenever you enter or leave a row, the three sets describe exactly the queens
            placed so far, in the rows above it: no more and no fewer.
        """,
        outline="""
            place(row):
                if row has reached n: count one board
                for each column whose three lines are free:
                    mark the lines
                    place(row + 1)
                    undo the marks
        """,
        trap="""
            Two traps: building board strings that nobody asked for, and forgetting the undo,
            which leaves queens behind to block squares that are free.
        """,
    ),
)
