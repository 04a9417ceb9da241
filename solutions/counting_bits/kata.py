from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Int, List

LARGEST = 10**5

KATA = Kata(
    number=338,
    title="Counting Bits",
    difficulty="easy",
    pattern="bits",
    statement="""
        For each whole number from 0 to n, both included, count the digits that are 1 when it
        is written in binary. Return the n + 1 counts as a list, starting with that of 0.

        Aim for O(n) time, and do not let a built-in such as bit_count or str.count do the
        counting.
    """,
    entry=Method("countBits", n=Int(0, LARGEST), returns=List(Int())),
    examples=[
        Case(3, gives=[0, 1, 1, 2], why="In binary the numbers are 0, 1, 10 and 11."),
        Case(8, gives=[0, 1, 1, 2, 1, 2, 2, 3, 1], why="7 is 111, and 8 is 1000."),
    ],
    cases=[
        Case(0, gives=[0], why="zero alone"),
        Case(1, gives=[0, 1], why="one digit is enough"),
        *(Case(2**power - 1, why="just below a power of two") for power in (3, 4, 5, 8, 10)),
        *(Case(2**power, why="a power of two") for power in (1, 2, 4, 5, 8, 10)),
        *(Case(2**power + 1, why="just above a power of two") for power in (2, 3, 4, 5, 8, 10)),
    ],
    # Each answer contains all the smaller ones, so a few modest values of n show enough.
    generate=lambda dice, size: (dice.randint(0, size * (size + 6)),),
    random_cases=80,
    max_random_size=24,
    worst=[
        Worst("the largest n", lambda d, n: (n,), LARGEST),
        Worst("a large power of two", lambda d, n: (2 ** (n.bit_length() - 1),), 2**16),
    ],
    growth=Growth("the last number to count", "n"),
    target="O(n) time and O(1) space besides the output, for the numbers up to n",
    approaches=["brute_force", "doubling", "drop_the_lowest_one", "drop_the_last_digit"],
    techniques={
        "doubling": ["dynamic programming", "bits"],
        "drop_the_lowest_one": ["dynamic programming", "bits"],
        "drop_the_last_digit": ["dynamic programming", "bits"],
    },
    requests=[
        Request(
            "built_in_count",
            [
                "_.bit_count()",
                "bin().count()",
                "bin()[_].count()",
                "format().count()",
                'f"{_:b}".count()',
            ],
        )
    ],
    follow_ups=[
        FollowUp(
            "What if you need only the total of all the counts, and n is huge?",
            """Count by column. In the column worth p, the digits run in blocks of p zeros and
            then p ones. So the n + 1 numbers hold (n + 1) // (2p) * p ones there, plus max(0,
            (n + 1) % (2p) - p) from the unfinished block. That is O(log n) time.""",
        ),
        FollowUp(
            "How could this list speed up counting the ones of any 32-bit number?",
            """Build it once for 0 to 255. Then cut the number into four bytes with shifts and a
            mask, and add up four look-ups.""",
        ),
    ],
    related={
        "number_of_1_bits": "the same count, for a single number",
        "climbing_stairs": "another table that is filled from its earlier entries",
    },
    ordinary="drop_the_last_digit",
    hints=Hints(
        signals="""
            You need the same fact about the bits of every number from 0 to n, and not of just
            one. O(n) time allows only a fixed amount of work for each, however many digits it
            has.
        """,
        brute_force="""
            Count the ones of each number from scratch, digit by digit. That is O(n log n): up
            to 17 steps a number, though its digits are mostly those of an earlier one.
        """,
        insight="""
            13 is 1101 and 6 is 110. Take away the last binary digit of a number, and what
            remains is a smaller number, whose ones you have already counted.
        """,
        invariant="""
            When you come to a number, the list holds the final count for each number below it.
            You read only from that part.
        """,
        outline="""
            the count for 0 is 0
            for each number from 1 to n:
                look up the count for half of it, rounded down
                add one if the number is odd, and store that
        """,
        trap="""
            The list has n + 1 places, and only one when n is 0. Also, + binds tighter than &
            and >>, so an expression that mixes them needs brackets.
        """,
    ),
)
