from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int

KATA = Kata(
    number=1137,
    title="N-th Tribonacci Number",
    difficulty="easy",
    pattern="dynamic programming",
    statement="""
        A sequence opens with the terms 0, 1 and 1. Each later term is the sum of the
        three terms before it.

        Return term n, where the opening 0 is term 0.
    """,
    entry=Method("tribonacci", n=Int(0, 37), returns=Int()),
    examples=[
        Case(6, gives=13, why="The sequence runs 0, 1, 1, 2, 4, 7, 13."),
        Case(2, gives=1),
    ],
    cases=[
        Case(0, gives=0, why="the opening term"),
        Case(3, gives=2, why="the first term that is a sum"),
        Case(37, gives=2_082_876_103, why="the last term asked for"),
    ],
    growth=Growth("the number of the term", "n"),
    target="O(n) time and O(1) space, for term n",
    approaches=["brute_force", "memoised", "table", "last_three"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "last_three": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "What if each term is the sum of the k before it?",
            """Keep the last k terms in a queue, along with their sum. Each step adds the
            new term to the sum and takes off the oldest, so it costs the same whatever k
            is.""",
        ),
        FollowUp(
            "How would you reach term 10^18, modulo some number?",
            """One step multiplies the three terms by the matrix [[0, 1, 0], [0, 0, 1], [1,
            1, 1]]. Raise it to the power n by repeated squaring, which takes about 60
            squarings.""",
        ),
    ],
    related={
        "climbing_stairs": "a sum of two terms, which you must first discover",
        "combination_sum_iv": "a sum of earlier entries at any given distances",
    },
    ordinary="last_three",
    hints=Hints(
        signals="""
            The statement gives the rule, and n is at most 37. Follow that rule to the
            letter for term 6, and count how often you need term 3.
        """,
        brute_force="""
            Write the definition as a function that calls itself three times. For term 37
            that makes billions of calls, to learn only 38 different numbers.
        """,
        insight="""
            Go forwards. If you work out the terms in order, the three that you need are
            always the three that you found last. This is dynamic programming, with a table
            of only three entries.
        """,
        invariant="""
            After k steps, your three variables hold terms k, k + 1 and k + 2.
        """,
        outline="""
            hold 0, 1 and 1
            n times:
                add the three up
                drop the oldest, and keep the sum as the newest
            answer with the oldest of the three
        """,
        trap="""
            Take the sum before you move any of the three along. And try n = 0, which is
            smaller than a table with three opening entries.
        """,
    ),
)
