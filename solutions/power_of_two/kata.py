from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int

MIN_N, MAX_N = -(2**31), 2**31 - 1


def near_a_power(dice: Dice, size: int) -> Args:
    """A power with its sign turned, or with a small number or another power added or taken off."""
    exponent = dice.randint(0, min(30, 4 * size))
    power, lower = 2**exponent, 2 ** dice.randint(0, exponent)
    near = (-power, power - 1, power + 1, power + lower, power - lower, dice.randint(0, power))
    return (min(MAX_N, dice.choice(near)),)


KATA = Kata(
    number=231,
    title="Power of Two",
    difficulty="easy",
    pattern="bits",
    statement="""
        The powers of two are 1, 2, 4, 8 and so on: each is twice the one before. Return True
        if n is one of them, and False if it is not.

        Once that works, try to do it with no loop and no recursion.
    """,
    entry=Method("isPowerOfTwo", n=Int(MIN_N, MAX_N), returns=Bool()),
    examples=[
        Case(64, gives=True, why="Doubling 1 six times gives 64."),
        Case(24, gives=False, why="It lies between 16 and 32."),
        Case(-8, gives=False, why="Doubling 1 never gives a negative number."),
    ],
    cases=[
        Case(0, gives=False, why="zero"),
        Case(-1, gives=False, why="just below zero"),
        Case(3, gives=False, why="the first positive number that is no power"),
        Case(6, gives=False, why="an even number that is no power"),
        *(Case(2**k, gives=True, why=f"2 to the power {k}") for k in range(31) if k != 6),
        Case(2**30 - 1, gives=False, why="just below the highest legal power"),
        Case(2**30 + 1, gives=False, why="just above the highest legal power"),
        Case(MIN_N, gives=False, why="the lowest number"),
    ],
    generate=near_a_power,
    worst=[Worst("the highest number", lambda d, n: (n,), MAX_N)],
    target="O(1) time and O(1) space, for a number of 32 bits",
    approaches=["halving", "divides_the_largest", "clear_lowest_bit"],
    ordinary="clear_lowest_bit",
    techniques={"halving": ["math"], "divides_the_largest": ["math"], "clear_lowest_bit": ["bits"]},
    follow_ups=[
        FollowUp(
            "How would you test for a power of four?",
            """It must be a power of two whose one bit is in an even place. So check as well that
            n & 0x55555555 is not 0, or that n leaves 1 when divided by 3.""",
        ),
        FollowUp(
            "Why not check that the logarithm is a whole number?",
            """Floats are rounded. math.log(2**29, 2) comes out a little above 29, and allowing
            for some error lets in the neighbours of a large power.""",
        ),
    ],
    related={
        "number_of_1_bits": "repeats the same step until nothing is left",
        "counting_bits": "uses that step to reach an answer that is already known",
    },
    hints=Hints(
        signals="""
            Only 31 legal numbers give True, and the statement suggests that one test can tell
            them from all the rest. Powers of ten are easy to spot as we write them. Why is that?
        """,
        brute_force="""
            Halve a positive n for as long as it is even, and see whether you end at 1. That
            takes up to 30 rounds, which is quick, but it is a loop.
        """,
        insight="""
            In binary, a power of two is a single 1 with only zeros after it. So this is bit
            manipulation: compare the bits of n with those of n - 1.
        """,
        invariant="""
            Taking 1 off a positive number turns its lowest 1 into a 0, and the zeros after it
            into ones. Every higher bit stays as it was.
        """,
        outline="""
            if n is not positive: it is no power of two
            keep only the bits that n and n - 1 share
            answer whether nothing is left
        """,
        trap="""
            0 shares no bits with anything, and can be halved for ever, but it is no power of
            two. And 1 is one, though it is odd.
        """,
    ),
)
