from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int

LARGEST = 2**31 - 2


def even_pattern(dice: Dice, size: int) -> Args:
    """Sparse, balanced or dense bits, in a width that grows with the size."""
    width, share = min(30, 4 * size + dice.randint(0, 3)), dice.choice((0.2, 0.5, 0.5, 0.85))
    return (sum(1 << place for place in range(1, width + 1) if dice.chance(share)),)


KATA = Kata(
    number=190,
    title="Reverse Bits",
    difficulty="easy",
    pattern="bits",
    statement="""
        Write n in binary with exactly 32 digits, filling up with zeros on the left. Read
        those 32 digits from right to left instead, and return the number that they make.
    """,
    picture="""
        n = 22

          forwards    00000000 00000000 00000000 00010110
          backwards   01101000 00000000 00000000 00000000
    """,
    entry=Method("reverseBits", n=Int(0, LARGEST), returns=Int()),
    rules=[Rule("n is even", lambda n: n % 2 == 0)],
    examples=[
        Case(22, gives=1744830464, why="27 zeros and 10110 become 01101 and 27 zeros."),
        Case(2**30, gives=2, why="The second digit from the left ends up second from the right."),
    ],
    cases=[
        Case(0, gives=0, why="no bit is set"),
        *(Case(2**place, gives=2 ** (31 - place), why="one bit is set") for place in range(1, 30)),
        Case(0x2AAAAAAA, gives=0x55555554, why="every other bit is set"),
        Case(0x0000FFFE, gives=0x7FFF0000, why="only the low half is in use"),
        Case(0x7FFF0000, gives=0x0000FFFE, why="only the high half is in use"),
        Case(0x12345678, gives=0x1E6A2C48, why="no two groups of four bits are alike"),
        Case(0x40018002, gives=0x40018002, why="it reads the same both ways"),
    ],
    generate=even_pattern,
    worst=[Worst("the largest number", lambda d, n: (n - n % 2,), LARGEST)],
    target="O(w) time and O(1) space, for a width of w = 32 bits",
    approaches=["as_text", "shift_across", "byte_table", "swap_halves"],
    techniques={
        "as_text": ["arrays and strings"],
        "shift_across": ["bits"],
        "byte_table": ["bits"],
        "swap_halves": ["bits", "divide and conquer"],
    },
    follow_ups=[
        FollowUp(
            "What if it is called millions of times?",
            """Reverse each of the 256 bytes once, and keep them in a table. A call is then four
            look-ups, with the bytes put back in the opposite order.""",
        ),
        FollowUp(
            "Can you do it in fewer than 32 steps, with no table?",
            """Swap the two halves, then the halves of each half, and so on down to single bits.
            With masks, all the swaps of one width are one step, so five steps do it.""",
        ),
        FollowUp(
            "What changes if n is a signed 32-bit number?",
            """Cut it down with n & 0xFFFFFFFF and reverse as before. If the top bit of the
            result is set, subtract 2³² to get the negative number that it stands for.""",
        ),
    ],
    related={
        "number_of_1_bits": "reads the digits in the same way, and only counts them",
        "reverse_linked_list": "also reverses by taking from one end and pushing on another",
    },
    ordinary="shift_across",
    hints=Hints(
        signals="""
            The width is fixed at 32, and the task is about where each binary digit stands,
            not about how large n is. The zeros in front count too: where do they end up?
        """,
        brute_force="""
            Format n as a string of 32 binary digits, turn the string round, and parse it. That
            is right, and quick. An interviewer will then ask for it without the string.
        """,
        insight="""
            Take the bits off n from its low end, and push each onto the low end of the
            result. Every later bit pushes the earlier ones a place higher, so the first one
            taken ends up highest. Two bit operations do the work: a mask reads a digit, and
            a shift moves the rest.
        """,
        invariant="""
            After i rounds, the result holds the lowest i bits of the original number in
            reverse order, and n holds the other 32 − i.
        """,
        outline="""
            result = 0
            32 times:
                shift the result left, to make room
                put the lowest bit of n in that room
                shift n right
        """,
        trap="""
            The zeros on the left of n are digits too. If you stop as soon as n reaches 0, the
            bits that you have moved are still too low.
        """,
    ),
)
