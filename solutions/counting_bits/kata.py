from harness.problem import Case, Growth, Hints, Kata, Method, Worst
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

        It can be done in O(n) time, with no built-in way of counting digits.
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
    largest_random=24,
    worst=[
        Worst("the largest n", lambda d, n: (n,), LARGEST),
        Worst("a large power of two", lambda d, n: (2 ** (n.bit_length() - 1),), 2**16),
    ],
    growth=Growth("the last number to count", "n"),
    ordinary="drop_the_last_digit",
    hints=Hints(
        signals="""
            You need the same fact about the bits of every number up to n, in rising order. So
            by the time you reach a number, the answers for all smaller ones are in your list.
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
