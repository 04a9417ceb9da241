from functools import partial

from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.problem.source_patterns import marks_more_than_it_unmarks
from harness.shapes import Board, Int, Unordered

KATA = Kata(
    number=51,
    title="N-Queens",
    difficulty="hard",
    pattern="backtracking",
    statement="""
        Put n queens on a board of n by n squares so that no two are in the same row, in
        the same column or on the same diagonal.

        Return every such board once, in any order. A board is a list of n strings, one
        for each row, with "Q" for a queen and "." for an empty square. A mirror image or
        a rotation that looks different is a different board.
    """,
    picture="""
        The board [".Q..", "...Q", "Q...", "..Q."]

          . Q . .
          . . . Q
          Q . . .
          . . Q .
    """,
    entry=Method("solveNQueens", n=Int(1, 9), returns=Unordered(Board())),
    examples=[
        Case(
            6,
            gives=[
                [".Q....", "...Q..", ".....Q", "Q.....", "..Q...", "....Q."],
                ["..Q...", ".....Q", ".Q....", "....Q.", "Q.....", "...Q.."],
                ["...Q..", "Q.....", "....Q.", ".Q....", ".....Q", "..Q..."],
                ["....Q.", "..Q...", "Q.....", ".....Q", "...Q..", ".Q...."],
            ],
        ),
        Case(3, gives=[], why="Any two queens leave no safe square for the third."),
    ],
    cases=[
        Case(1, gives=[["Q"]], why="one square"),
        Case(2, gives=[], why="every square touches the others"),
        Case(5, why="a queen can take the middle column"),
        Case(7, why="too many boards to compare by eye"),
        Case(9, why="the largest board"),
    ],
    growth=Growth("the side of the board", "exponential", beyond=11),
    target="O(n!) time and O(n) space besides the answer, for a board of side n",
    approaches=["brute_force", "earlier_queens", "sets", "bitmask"],
    techniques={
        "earlier_queens": ["backtracking"],
        "sets": ["backtracking"],
        "bitmask": ["backtracking", "bits"],
    },
    follow_ups=[
        FollowUp(
            "What if one board is enough?",
            """Have each call return whether it succeeded, and stop at the first True without
            undoing. For a huge n, do not search: a known staircase layout gives a board in O(n)
            steps for every n from 4 up.""",
        ),
        FollowUp(
            "What if some queens are already on the board?",
            """Mark their columns and diagonals first, and give up if two of them clash. Then
            search as before, passing over the rows that have a queen.""",
        ),
        FollowUp(
            "How would you leave out mirror images and rotations?",
            """Make all eight versions of a finished board, by turning and flipping it. Keep the
            board only if it is the smallest of them. That leaves 12 of the 92 boards at n =
            8.""",
        ),
    ],
    related={
        "n_queens_ii": "the same search, where only the count is wanted",
        "permutations": "the same search without the diagonals",
        "sudoku_solver": "a set for each line again, but one answer is enough",
    },
    ordinary="sets",
    places_queens=True,
    source_patterns={"lines_stay_marked": partial(marks_more_than_it_unmarks, spare=1)},
    hints=Hints(
        signals="""
            Every board has to be listed, and n is at most 9. No two queens share a row, so
            how many does each row hold? And how full must a board be before a clash shows?
        """,
        brute_force="""
            Each row needs exactly one queen. Trying every column in every row makes nⁿ boards,
            387 million at n = 9, and only 352 of them are answers.
        """,
        insight="""
            Fill the rows from the top, and put a queen only where none above attacks it.
            Two squares share a diagonal when they agree in row − col or in row + col. When
            a row has no safe square left, backtrack: lift the last queen and try her next
            square.
        """,
        invariant="""
            On entering a row, you hold one column for each row above it, and no two of those
            queens attack each other. Three sets hold their columns and diagonals. On leaving
            the row, everything is as you found it.
        """,
        outline="""
            place(row):
                if every row has its queen: draw the strings and keep them
                for each column that no queen above attacks:
                    note the queen, her column and her two diagonals
                    place(row + 1)
                    take all four notes back
        """,
        trap="""
            The search goes on after a board is found, so keep strings made at that moment.
            If you draw on a grid as you go, the "Q" needs rubbing out along with the marks.
        """,
    ),
)
