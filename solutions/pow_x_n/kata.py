from math import log

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Float, Int

LOWEST, HIGHEST = -(2**31), 2**31 - 1
LARGEST_BASE = 99.99999
LARGEST_ANSWER = 10**4


def answer_fits(x: float, n: int) -> bool:
    """By logarithms, since the power itself may overflow."""
    return x == 0 or n * log(abs(x)) <= log(LARGEST_ANSWER) + 1e-12


def with_a_telling_answer(dice: Dice, size: int) -> Args:
    """The base is a root of a moderate number, as most others would give 0 or too much.

    Rounding errors grow with n, so it stays far below where they would reach the tolerance.
    """
    n = dice.choice((1, -1)) * dice.randint(1, min(2 ** (size + 1), 50_000))
    x = round(dice.uniform(0.2, 3) ** (4 / n), dice.choice((1, 2, 5)) if size < 5 else 5)
    return dice.choice((1, -1)) * min(x, LARGEST_BASE), n if dice.chance(0.95) else 0


KATA = Kata(
    number=50,
    title="Pow(x, n)",
    difficulty="medium",
    pattern="math",
    statement="""
        Return x to the power n. For n above 0, that is the product of n copies of x. For n
        below 0, it is 1 divided by the product of -n copies. For n = 0, it is 1.

        Work it out yourself, without x ** n or a built-in pow. An answer counts as right if
        it is within 0.00001 of the true one.
    """,
    entry=Method(
        "myPow", x=Float(-LARGEST_BASE, LARGEST_BASE), n=Int(LOWEST, HIGHEST), returns=Float()
    ),
    rules=[
        Rule("if x is 0, then n is above 0", lambda x, n: x != 0 or n > 0),
        Rule("the answer is from -10^4 to 10^4", answer_fits),
        # Past this, two right ways of multiplying round to answers that are too far apart.
        Rule(
            "n times the answer is from -10^10 to 10^10",
            lambda x, n: abs(n * float(x) ** n) <= 1e10,
        ),
    ],
    examples=[
        Case(3.0, 5, gives=243.0, why="3 * 3 * 3 * 3 * 3."),
        Case(-1.5, 3, gives=-3.375, why="An odd number of negative factors."),
        Case(5.0, -2, gives=0.04, why="1 divided by 25."),
    ],
    cases=[
        Case(7.5, 0, gives=1.0, why="a power of zero"),
        Case(-7.5, 0, gives=1.0, why="a negative number to the power zero"),
        Case(0.0, 1, gives=0.0, why="a base of zero"),
        Case(0.0, 6, gives=0.0, why="a base of zero, several times"),
        Case(-LARGEST_BASE, 1, gives=-LARGEST_BASE, why="the lowest base"),
        Case(4.0, -1, gives=0.25, why="a power of minus one"),
        Case(-2.0, 4, gives=16.0, why="an even power of a negative number"),
        Case(-0.5, -3, gives=-8.0, why="both are negative"),
        Case(10.0, 4, gives=10000.0, why="the largest answer"),
        Case(1.00001, 654321, why="a base just above 1"),
        Case(1.0, LOWEST, gives=1.0, why="1 to the lowest power"),
        Case(-1.0, LOWEST, gives=1.0, why="-1 to the lowest power"),
        Case(-1.0, LOWEST + 1, gives=-1.0, why="-1 to a very low odd power"),
        Case(-1.0, HIGHEST, gives=-1.0, why="-1 to the highest power"),
        Case(2.0, LOWEST, gives=0.0, why="an answer too small to tell from 0"),
    ],
    generate=with_a_telling_answer,
    worst=[
        Worst("the highest power", lambda d, n: (0.99999, n), HIGHEST),
        # The product neither stays at 1 nor fades to 0, so a loop cannot stop early.
        Worst("a very low power of a base near 1", lambda d, n: (1.0000000001, -n), HIGHEST),
    ],
    # 32 rounds of a loop are enough, so code that takes n is told so sooner.
    time_limit=1,
    growth=Growth("the power n", "1"),
    target="O(log |n|) time and O(1) space, for the power n",
    approaches=["brute_force", "halve_the_power", "binary_digits"],
    techniques={
        "halve_the_power": ["divide and conquer", "math"],
        "binary_digits": ["math", "bits"],
    },
    requests=[Request("uses_the_built_in", ["x ** n", "x ** -n", "x ** abs()", "pow()"])],
    follow_ups=[
        FollowUp(
            "How would you find a huge power of an int, modulo m?",
            """Use the same loop, and take the remainder by m after each multiplication, so that
            no number grows past m². Python's pow(x, n, m) does this.""",
        ),
        FollowUp(
            "What goes wrong with n = -n in Java or C++?",
            """For n = -2^31, the opposite does not fit in 32 bits, and n stays negative. Copy n
            to a 64-bit int first, or take out one factor and negate n + 1.""",
        ),
        FollowUp(
            "What else can be raised to a power in this way?",
            """Anything whose products can be grouped freely, such as matrices. The nth power of
            [[1, 1], [1, 0]] holds the nth Fibonacci number, and takes O(log n)
            multiplications.""",
        ),
    ],
    related={
        "number_of_1_bits": "reads the same binary digits, and only counts them",
        "climbing_stairs": "can be done in O(log n), as a power of a matrix",
    },
    ordinary="binary_digits",
    hints=Hints(
        signals="""
            n can be two billion, in either direction, so there is no time for a step for each
            factor. But all the factors are the same: how much of the product is repeated work?
        """,
        brute_force="""
            Multiply by x, n times, and take the reciprocal if n is negative. For the largest n
            that is over a minute of work.
        """,
        insight="""
            Pair the factors up: n copies of x are n / 2 copies of x * x. One multiplication has
            halved the problem. If n is odd, one x is left without a partner.
        """,
        invariant="""
            The result so far, times the current x to the power of the current n, is always the
            answer. So when n reaches 0, the result is the answer.
        """,
        outline="""
            if n is negative: replace x by 1 / x, and n by -n
            result = 1
            while n is above 0:
                if n is odd: multiply the result by x
                square x, and halve n, rounding down
        """,
        trap="""
            Deal with a negative n first: in Python, -1 // 2 is -1 for ever. If you use
            recursion, call it once for the half and keep the value. Two calls undo the saving.
        """,
    ),
)
