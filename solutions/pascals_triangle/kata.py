from harness.problem import Case, FollowUp, Hints, Kata, Method
from harness.shapes import Int, List

MAX_ROWS = 30

KATA = Kata(
    number=118,
    title="Pascal's Triangle",
    difficulty="easy",
    pattern="dynamic programming",
    statement="""
        The top row of Pascal's triangle is a single 1, and each later row is one number
        longer than the row above it. A row starts and ends with 1. Every other number is the
        sum of the two that stand above it, to its left and to its right.

                  1
                1   1
              1   2   1
            1   3   3   1

        Return the top numRows rows, from the top down, each as a list.
    """,
    entry=Method("generate", numRows=Int(1, MAX_ROWS), returns=List(List(Int()))),
    examples=[
        Case(4, gives=[[1], [1, 1], [1, 2, 1], [1, 3, 3, 1]], why="Each 3 is a 1 and a 2."),
        Case(2, gives=[[1], [1, 1]], why="These rows have only ends."),
    ],
    cases=[Case(1, gives=[[1]], why="only the top row")],
    target="O(n²) time and O(1) space besides the answer, for n rows",
    approaches=["brute_force", "binomials", "row_by_row"],
    ordinary="row_by_row",
    techniques={"binomials": ["math"], "row_by_row": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "How would you return only the last row, in O(n) space?",
            """Keep one list. For each new row, add to each number the one on its left, and then
            append a 1. Work from the right, so that what you read has not yet changed.""",
        ),
        FollowUp(
            "What do the numbers count?",
            """Counting from 0, place k of row r is the number of ways to choose k things out of
            r. The last thing is either chosen or not, which gives the two numbers above. So a
            row adds up to 2^r, the number of subsets.""",
        ),
    ],
    related={
        "unique_paths": "the same numbers, laid out as a grid",
        "climbing_stairs": "each number is also the sum of two earlier ones",
    },
    hints=Hints(
        signals="""
            Each number is defined by two others, and you must return all of them anyway. When
            you come to a row, where are the numbers that it needs?
        """,
        brute_force="""
            Write a function for one number, which calls itself for the two above. It reaches a
            large number by adding up ones, so 30 rows take about two billion calls.
        """,
        insight="""
            The two numbers that you need are in the row that you have just finished. Read them
            from there, and do not work them out again: this is dynamic programming, and the
            answer is its own table.
        """,
        invariant="""
            Every row in the answer is complete, and is never changed again. The last of them is
            all that the next row needs.
        """,
        outline="""
            rows = just the top row
            until there are enough rows:
                add up each pair of neighbours in the last row
                put a 1 at each end of those sums
                append that as a new list
        """,
        trap="""
            Each row must be a list of its own. If you change one list and append it again and
            again, every row of the answer is that same list.
        """,
    ),
)
