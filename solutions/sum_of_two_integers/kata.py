from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int

BOUND = 1000
TERM = Int(-BOUND, BOUND)


def of_either_sign(dice: Dice, size: int) -> Args:
    """Some sums are at or next to zero or a power of two, where carries travel furthest."""
    reach = min(BOUND, 2 ** (size + 2))
    a, b = dice.ints(2, -reach, reach)
    if dice.chance(0.35):
        power = 2 ** dice.randint(0, reach.bit_length())
        total = dice.choice((0, power, -power)) + dice.randint(-1, 1)
        if abs(total - a) <= BOUND:
            b = total - a
    return a, b


KATA = Kata(
    number=371,
    title="Sum of Two Integers",
    difficulty="medium",
    pattern="bits",
    statement="""
        Return what a and b add up to. Either of them may be negative.

        Do it without the operators + and -, and without a function such as sum that adds
        for you.
    """,
    entry=Method("getSum", a=TERM, b=TERM, returns=Int()),
    examples=[
        Case(13, 7, gives=20, why="In binary, 1101 and 111 make 10100."),
        Case(-9, 4, gives=-5, why="The answer can be negative."),
    ],
    cases=[
        Case(0, 0, gives=0, why="both are zero"),
        Case(0, -6, gives=-6, why="nothing comes before a negative number"),
        Case(-6, 0, gives=-6, why="nothing is added to a negative number"),
        Case(0, 6, gives=6, why="nothing comes before a positive number"),
        Case(-1, 0, gives=-1, why="every bit is set, and nothing is added"),
        Case(-BOUND, 0, gives=-BOUND, why="nothing is added to the smallest term"),
        Case(-1, 1, gives=0, why="opposites"),
        Case(1, -1, gives=0, why="opposites, the negative one second"),
        Case(-1, -1, gives=-2, why="both are negative"),
        Case(-3, 8, gives=5, why="a negative number and a positive sum"),
        Case(511, 1, gives=512, why="a carry through nine places"),
        Case(512, -1, gives=511, why="a borrow through nine places"),
        Case(512, 512, gives=1024, why="the sum has more digits than any term can"),
        Case(-512, -513, gives=-1025, why="a negative sum with more digits than any term"),
        Case(BOUND, BOUND, gives=2 * BOUND, why="the largest sum"),
        Case(-BOUND, -BOUND, gives=-2 * BOUND, why="the smallest sum"),
    ],
    generate=of_either_sign,
    worst=[Worst("two large opposites", lambda d, n: (-n, n), BOUND)],
    target="O(w) time and O(1) space, for a width of w = 32 bits",
    approaches=["column_by_column", "carry_until_done"],
    techniques={"column_by_column": ["bits"], "carry_until_done": ["bits"]},
    requests=[
        Request(
            "adds",
            # Constants are let off, as in a mask written 2**32 - 1.
            [
                "variable + variable",
                "variable - variable",
                "sum()",
                "fsum()",
                "operator.add()",
                "operator.sub()",
                "_.__add__()",
            ],
        )
    ],
    follow_ups=[
        FollowUp(
            "How would you subtract?",
            """In two's complement, the negative of b is ~b with 1 added. So a less b is
            getSum(a, getSum(~b, 1)).""",
        ),
        FollowUp(
            "How would you multiply?",
            """For each 1 in b, add a, shifted left by that bit's place, to a running total. Cut
            b and the total to 32 bits, and negative numbers work too. That is at most 32
            additions.""",
        ),
        FollowUp(
            "Why does Python need a mask, when Java does not?",
            """A Java int has 32 bits, so a carry out of the top is simply lost. A Python int
            grows as needed, so for -1 and 1 the carry would move left for ever.""",
        ),
    ],
    related={
        "missing_number": "can be solved by another property of xor",
        "reverse_bits": "also holds a number to a fixed width",
    },
    ordinary="carry_until_done",
    hints=Hints(
        signals="""
            With + and - ruled out, ask which operators are left, and how a machine adds
            without them. Either number may be negative, so you need to know how those are
            stored.
        """,
        brute_force="""
            Add as you would on paper, in binary: one column at a time from the right, with a
            carry. It takes 32 rounds for 32 bits, however few columns carry.
        """,
        insight="""
            a ^ b is the sum of all the columns with the carries left out, and a & b marks
            the columns that carry. Move those one place left, and you have two new numbers
            with the same sum. So bit operations alone can add: repeat until nothing
            carries.
        """,
        invariant="""
            In their lowest 32 bits, your two numbers always add up to the answer. The one that
            holds the carries ends in more zeros after each round, so it runs out.
        """,
        outline="""
            cut a and b down to 32 bits
            while b is not 0:
                carries = the bits that both have, moved left and cut to 32 bits
                a = the bits that only one has
                b = carries
            if the top bit of a is set: turn a into the negative number that it stands for
        """,
        trap="""
            A negative int in Python acts as if it had endless ones on its left, so for -1 and 1
            the carry travels for ever. A mask stops it, but then -5 comes out as 4294967291.
        """,
    ),
)
