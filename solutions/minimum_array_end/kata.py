from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int

BOUND = 10**8


def few_or_many_gaps(dice: Dice, size: int) -> Args:
    """x is sparse, dense or in between, and n is often at or next to a power of two."""
    width = dice.choice((size + 1, size + 3, 26))
    a, b = dice.getrandbits(width), dice.getrandbits(width)
    power = 2 ** dice.randint(1, size)
    n = dice.choice((power, power + 1, *dice.ints(3, 1, 2 ** (size + 1))))
    return n, max(1, dice.choice((a, a & b, a | b)))


KATA = Kata(
    number=3133,
    title="Minimum Array End",
    difficulty="medium",
    pattern="bits",
    statement="""
        You are to make a list of n positive whole numbers, each larger than the one
        before it. The bitwise AND (& in Python) of all of them must be exactly x.

        Return the smallest value that the last number can have. It may need more than
        32 bits.
    """,
    entry=Method("minEnd", n=Int(1, BOUND), x=Int(1, BOUND), returns=Int()),
    examples=[
        Case(4, 5, gives=15, why="The list is 5, 7, 13, 15: in binary 101, 111, 1101 and 1111."),
        Case(3, 8, gives=10, why="The list is 8, 9, 10."),
    ],
    cases=[
        Case(1, 1, gives=1, why="the smallest input"),
        Case(1, BOUND, gives=BOUND, why="one number, the largest x"),
        Case(2, 3, gives=7, why="x has no zero among its digits"),
        Case(4, 4, gives=7, why="the zeros of x are just enough"),
        Case(5, 4, gives=12, why="the zeros of x are one too few"),
        Case(65, 2**26 - 1, gives=2**32 + 2**26 - 1, why="an answer of more than 32 bits"),
    ],
    generate=few_or_many_gaps,
    max_random_size=13,
    worst=[
        Worst("the longest list", lambda d, n: (n, 0b101_0010_0110_1001_0101_1001_0110), BOUND),
        Worst("a long list, and an x that is all ones", lambda d, n: (n, 2**26 - 1), 2**26 + 1),
        Worst("a long list and a small x", lambda d, n: (n, 1), 2**26),
    ],
    target="O(log n + log x) time and O(1) space, for a list of n numbers",
    approaches=["brute_force", "fill_the_zeros"],
    techniques={"fill_the_zeros": ["bits"]},
    ordinary="fill_the_zeros",
    follow_ups=[
        FollowUp(
            "How many bits can the answer need?",
            """One for each 1 of x, and one for each digit of n - 1, unless x itself is longer.
            At these bounds that is up to 26 + 27 = 53, so other languages need a 64-bit
            integer, for the moving bit as well.""",
        ),
        FollowUp(
            "Given a number that has all the ones of x, how would you find its place in the list?",
            """Go the other way. Read its digits at the places where x has a 0, and pack them
            together. That is its index, counted from 0.""",
        ),
    ],
    related={
        "bitwise_and_of_numbers_range": "which bits survive an AND of many numbers",
        "reverse_bits": "also moves digits one at a time to new places",
    },
    hints=Hints(
        signals="""
            An AND keeps a 1 only if every number has it, which tells you a lot about each
            number in the list. And n can be 100 million, too many to step through.
        """,
        brute_force="""
            Start at x. To get the next number that has all the ones of x, add 1 and OR with x.
            Doing that n - 1 times is right, but slow.
        """,
        insight="""
            Write out the first few numbers in binary, and cover up the columns where x has a 1.
            What is left simply counts: 0, 1, 10, 11 and so on.
        """,
        invariant="""
            Below the current place, the answer is final: x's ones, with the low digits of n - 1
            in the gaps. The digits that are not yet placed wait in order.
        """,
        outline="""
            answer = x, and rest = n - 1
            for each place, from the lowest, while rest is not 0:
                if x has a 0 there:
                    move the lowest digit of rest into that place of the answer
        """,
        trap="""
            x itself is the first number, so the last is number n - 1 when you count from 0. The
            zeros of x go on for ever to the left of its highest 1.
        """,
    ),
)
