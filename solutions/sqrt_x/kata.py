from math import isqrt

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int

MOST = 2**31 - 1
TOP_ROOT = isqrt(MOST)
ROOTS = ["sqrt()", "isqrt()", "_ ** 0.5", "_ ** (1 / 2)"]


def near_a_square(dice: Dice, size: int) -> Args:
    root = dice.randint(1, min(TOP_ROOT - 1, 4 * size**3))
    return (root * root + dice.choice((-1, 0, 1, dice.randint(0, 2 * root))),)


KATA = Kata(
    number=69,
    title="Sqrt(x)",
    difficulty="easy",
    pattern="binary search",
    statement="""
        Return the square root of x, rounded down: the largest whole number whose square is at
        most x.

        Work it out yourself, with no built-in root or fractional power such as math.sqrt or x
        ** 0.5.
    """,
    entry=Method("mySqrt", x=Int(0, MOST), returns=Int()),
    examples=[
        Case(49, gives=7, why="7 * 7 is exactly 49."),
        Case(34, gives=5, why="5 * 5 fits in 34, and 6 * 6 does not."),
    ],
    cases=[
        *(Case(x, gives=isqrt(x)) for x in range(17)),
        Case(TOP_ROOT**2, gives=TOP_ROOT, why="the largest legal square"),
        Case(TOP_ROOT**2 - 1, gives=TOP_ROOT - 1, why="just below the largest legal square"),
    ],
    generate=near_a_square,
    worst=[Worst("the largest x", lambda dice, x: (x,), MOST)],
    growth=Growth("x", "1"),
    target="O(log x) time and O(1) space, for the number x",
    approaches=["brute_force", "last_that_fits", "newton"],
    techniques={"last_that_fits": ["binary search"], "newton": ["math"]},
    requests=[Request("built_in_root", ROOTS)],
    follow_ups=[
        FollowUp(
            "How would you give the root to three decimal places?",
            """Find the whole root of x * 1,000,000, and divide it by 1,000. All the work stays
            in whole numbers, so there is no rounding error and no tolerance to choose.""",
        ),
        FollowUp(
            "What goes wrong with 32-bit integers?",
            """The square of a guess above 46,340 overflows. Start with that as the highest
            guess, use a wider type, or test guess <= x // guess for a guess above 0.""",
        ),
    ],
    related={
        "first_bad_version": "finds the first yes, where this finds the last",
        "koko_eating_bananas": "also searches the possible answers, with a longer check",
    },
    ordinary="last_that_fits",
    hints=Hints(
        signals="""
            A root is hard to work out, but a guess is easy to check with one multiplication.
            And as the guess grows, its square only grows.
        """,
        brute_force="""
            Count up from 0 for as long as the next number's square fits in x. That takes over
            46,000 steps for the largest x, where about 31 would do.
        """,
        insight="""
            If a guess has a square above x, so has every larger guess. If its square fits, no
            smaller guess is the answer. Treat the numbers from 0 to x as a sorted list that you
            never build.
        """,
        invariant="""
            Every number below low has a square that fits in x. Every number above high has a
            square that is too large.
        """,
        outline="""
            low, high = 0, x
            while some number is undecided:
                if the middle's square is at most x: low = middle + 1
                otherwise: high = middle - 1
            answer the largest number that is known to fit
        """,
        trap="""
            Most numbers are not squares, so the loop usually ends with no exact hit, and the
            last guess may be on either side of the root. Try x = 0, 1 and 3.
        """,
    ),
)
