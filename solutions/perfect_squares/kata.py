from math import isqrt

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int


def small_number(dice: Dice, size: int) -> Args:
    """The smallest are few enough for plain recursion to be judged on its answers."""
    return (dice.randint(1, 5 * size) if size <= 6 else dice.randint(31, 16 * size),)


KATA = Kata(
    number=279,
    title="Perfect Squares",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        The squares are 1, 4, 9, 16 and so on: each is a positive whole number times
        itself.

        Write n as a sum of as few squares as you can, and return how many that takes.
        The same square may be used more than once.
    """,
    entry=Method("numSquares", n=Int(1, 10**4), returns=Int()),
    examples=[
        Case(18, gives=2, why="9 + 9."),
        Case(23, gives=4, why="9 + 9 + 4 + 1."),
        Case(25, gives=1),
    ],
    cases=[
        Case(1, gives=1, why="the smallest square"),
        Case(2, gives=2, why="only 1 fits"),
        Case(3, gives=3, why="just below a square"),
        Case(4, gives=1, why="the largest square that fits is n itself"),
        Case(7, gives=4, why="the first number that needs four"),
        Case(28, gives=4, why="four times a number that needs four"),
        Case(43, gives=3, why="the largest square that fits is a bad start"),
        Case(48, gives=3, why="one square three times"),
        Case(112, gives=4, why="sixteen times a number that needs four"),
    ],
    generate=small_number,
    random_cases=120,
    worst=[
        Worst("a large number", lambda d, n: (n | 7,), 9999),
        Worst("a large number that is even", lambda d, n: (n - n % 2,), 7168),
        Worst("the largest square", lambda d, n: (isqrt(n) ** 2,), 10**4),
        Worst("a number in the thousands", lambda d, n: (n,), 3403),
    ],
    growth=Growth("the number", "n"),
    target="O(n · √n) time and O(n) space, for the number n",
    approaches=["brute_force", "memoised", "table", "breadth_first", "four_squares"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "breadth_first": ["breadth-first search"],
        "four_squares": ["math"],
    },
    follow_ups=[
        FollowUp(
            "Can the answer ever be more than 4?",
            """No. Lagrange proved that four squares always do. Legendre proved that four
            are needed just when n, with its factors of 4 divided out, leaves 7 on division
            by 8.""",
        ),
        FollowUp(
            "What if you must answer for many different n?",
            """Fill the table once, up to the largest n, and keep it between calls. Each
            answer is then a look-up.""",
        ),
    ],
    related={
        "coin_change": "the same question, for any set of coins",
        "integer_break": "another way to split a number, for the largest product",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            You want the fewest squares, and each may be used again. Try 12: taking the
            largest square that fits goes wrong. n is at most 10,000, so how many squares
            are there to choose from?
        """,
        brute_force="""
            Take off each square that fits, and solve what is left in the same way. Taking
            off 1 and then 4 leaves what 4 and then 1 does, and both are solved in full.
        """,
        insight="""
            A best sum for a number ends in some square. Without that square, it must be a
            best sum for the smaller number, and at most 100 squares need trying. So answer
            every number from 1 up to n, by dynamic programming.
        """,
        invariant="""
            By the time you reach a number, the table holds the fewest squares for every
            number below it.
        """,
        outline="""
            list the squares up to n; the number 0 takes none
            for each number from 1 to n:
                look up number − square for each square that fits
                store 1 more than the smallest of those
            answer with the entry for n
        """,
        trap="""
            A square that equals the number does fit, and leaves 0. And do not just take the
            largest: 18 is 9 + 9, where 16 + 1 + 1 takes three.
        """,
    ),
)
