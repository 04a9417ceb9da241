from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int

KATA = Kata(
    number=343,
    title="Integer Break",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Write n as a sum of two or more positive whole numbers, which need not differ,
        and multiply those numbers together.

        Return the largest product that you can get.
    """,
    entry=Method("integerBreak", n=Int(2, 58), returns=Int()),
    examples=[
        Case(8, gives=18, why="3 + 3 + 2 = 8, and 3 * 3 * 2 = 18."),
        Case(3, gives=2, why="There must be two parts at least, so 2 * 1 is the best."),
    ],
    cases=[
        Case(2, gives=1, why="only one split exists"),
        Case(4, gives=4, why="the product equals the number"),
        Case(7, gives=12, why="one more than a multiple of three"),
        Case(58, gives=1_549_681_956, why="the largest number"),
    ],
    growth=Growth("the number", "n²"),
    target="O(n²) time and O(n) space, for the number n",
    approaches=["brute_force", "memoised", "table", "threes"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "threes": ["greedy", "math"],
    },
    follow_ups=[
        FollowUp(
            "Why are parts of 3 the best?",
            """A part p of 5 or more gains from becoming 3 and p - 3. A 4 is the same as two
            2s, and a 1 adds nothing. Three 2s make 8 where two 3s make 9, so at most two 2s
            remain.""",
        ),
        FollowUp(
            "What if there must be exactly k parts?",
            """Make them as equal as you can. If two parts differ by 2 or more, moving 1
            from the larger to the smaller raises the product.""",
        ),
    ],
    related={
        "perfect_squares": "splits a number into the fewest parts of one kind",
        "maximum_product_subarray": "another best product, built up step by step",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            There must be at least two parts, and even 58 has too many splits to try with
            comfort. Find the best products for 2 to 8 by hand. Did the earlier answers help
            with the later ones?
        """,
        brute_force="""
            Try each size for the first part, and split the rest in the same way. A number n
            can be written as an ordered sum in 2ⁿ⁻¹ ways.
        """,
        insight="""
            After the first part, the rest is either kept whole or split further. If it is
            split, its own best product is all that you need to know. So solve the smaller
            numbers first, by dynamic programming.
        """,
        invariant="""
            The entry for a number is its best product in two or more parts, and all smaller
            numbers have theirs already.
        """,
        outline="""
            for each number from 2 to n:
                for each first part below it:
                    take the larger of the rest itself and the rest's entry
                    multiply that by the first part
                store the best of these
            answer with the entry for n
        """,
        trap="""
            The number n must be split, but its parts need not be. A 3 is worth 3 as a part,
            though its own answer is only 2.
        """,
    ),
)
