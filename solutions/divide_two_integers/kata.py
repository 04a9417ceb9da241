from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int

MIN_INT, MAX_INT = -(2**31), 2**31 - 1
INT = Int(MIN_INT, MAX_INT)
DIVISIONS = ["_ // variable", "_ / variable", "variable % variable", "divmod()", "floordiv()"]


def near_a_multiple(dice: Dice, size: int) -> Args:
    """Quotients grow with the size, so that slow code is first judged on its answers."""
    bits = dice.randint(0, min(31, size + 2))
    quotient = dice.choice((2**bits, dice.randint(0, 2**bits)))
    divisor = dice.randint(1, 2 ** dice.randint(0, 31 - bits if dice.chance(0.3) else 4))
    dividend = quotient * divisor + dice.choice((-1, 0, 1, dice.randrange(divisor)))
    signed = (dice.choice((1, -1)) * value for value in (dividend, divisor))
    return tuple(max(MIN_INT, min(MAX_INT, value)) for value in signed)


KATA = Kata(
    number=29,
    title="Divide Two Integers",
    difficulty="medium",
    pattern="bits",
    statement="""
        Return dividend divided by divisor, with any fraction cut off: 4.75 becomes 4, and
        -4.75 becomes -4. Do it without multiplying, dividing or taking a remainder.

        The answer must fit a signed 32-bit int, from -2^31 to 2^31 - 1. If the true quotient
        is outside that range, return the end of the range that is nearest to it.
    """,
    entry=Method("divide", dividend=INT, divisor=INT, returns=Int()),
    rules=[Rule("divisor is not 0", lambda dividend, divisor: divisor != 0)],
    examples=[
        Case(45, 4, gives=11, why="The quotient is 11.25."),
        Case(-19, 4, gives=-4, why="-4.75 is cut towards zero."),
        Case(-30, -6, gives=5),
    ],
    cases=[
        Case(0, -7, gives=0, why="nothing to divide"),
        Case(1, 1, gives=1, why="equal numbers"),
        Case(-1, 1, gives=-1, why="opposite numbers"),
        Case(-2, 5, gives=0, why="a quotient just below zero"),
        Case(24, 3, gives=8, why="the quotient is exactly a power of two"),
        Case(MIN_INT, -1, gives=MAX_INT, why="the quotient is too high to fit"),
        Case(MIN_INT, 1, gives=MIN_INT, why="the lowest answer"),
        Case(MAX_INT, 1, gives=MAX_INT, why="the highest quotient that fits"),
        Case(MAX_INT, -1, gives=-MAX_INT, why="the highest number changes its sign"),
        Case(-MAX_INT, -1, gives=MAX_INT, why="the quotient only just fits"),
        Case(MIN_INT, 2, gives=-(2**30), why="half of the lowest number"),
        Case(MIN_INT, -3, gives=715827882, why="the lowest number leaves a remainder"),
        Case(MIN_INT, MIN_INT, gives=1, why="the lowest number twice"),
        Case(MAX_INT, MIN_INT, gives=0, why="the divisor is larger by one, signs aside"),
        Case(MIN_INT, MAX_INT, gives=-1, why="the dividend is larger by one, signs aside"),
    ],
    generate=near_a_multiple,
    worst=[Worst("a huge dividend and a small divisor", lambda d, n: (n, 2), MAX_INT)],
    growth=Growth("the dividend", "1"),
    target="O(log n) time and O(1) space, for a dividend of magnitude n",
    approaches=["brute_force", "repeated_doubling", "long_division"],
    ordinary="long_division",
    techniques={"repeated_doubling": ["math"], "long_division": ["bits", "math"]},
    requests=[Request("divides", DIVISIONS)],
    follow_ups=[
        FollowUp(
            "What if no variable may hold more than 32 bits?",
            """Then -2^31 has no absolute value, so make both numbers negative instead. Deal with
            -2^31 divided by -1 first, and stop doubling the divisor once it is below -2^30.""",
        ),
        FollowUp(
            "How would you return the remainder too?",
            """It is what is left of the dividend when the loop ends. Give it the dividend's
            sign, and quotient * divisor + remainder is the dividend again.""",
        ),
    ],
    related={
        "pow_x_n": "also doubles, in place of two billion steps",
        "sum_of_two_integers": "another operator, built from simpler ones",
    },
    time_limit=1,
    hints=Hints(
        signals="""
            The quotient can be two billion, so you cannot count up to it in ones. You may still
            add, subtract and compare. How do you divide a long number on paper?
        """,
        brute_force="""
            Take the divisor off the dividend until it no longer fits, and count the times. For a
            divisor of 1, that is up to two billion rounds.
        """,
        insight="""
            The quotient is a sum of different powers of two, so find it by bit manipulation.
            divisor << k is 2^k copies of the divisor. Try these from the largest down, and
            take off each one that fits.
        """,
        invariant="""
            Signs aside, quotient * divisor + rest is always the dividend. After place k has had
            its turn, rest is below divisor << k.
        """,
        outline="""
            set both signs aside; rest = the dividend
            for each place from 31 down to 0:
                if the divisor, shifted left by place, fits into rest:
                    take it off rest, and set that bit of the quotient
            if exactly one number was negative: negate the quotient
            hold it to the 32-bit range
        """,
        trap="""
            The range is lopsided. -2^31 is a legal answer and 2^31 is not, so apply the limit
            after the sign.
        """,
    ),
)
