from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import DIGITS, Dice, Text, Unordered

JUST_LEGAL = ("0", "0", "1", "9", "10", "26", "99", "100", "199", "200", "249", "250", "255")
JUST_ILLEGAL = ("00", "01", "09", "000", "010", "099", "256", "260", "300", "999", "1000")


def nearly_an_address(dice: Dice, size: int) -> Args:
    """Mostly four parts run together, of which one may be just out of bounds."""
    if dice.chance(0.25):
        return (dice.text(size + 2, dice.choice(("01", "012", "256", DIGITS.letters))),)
    parts = [
        dice.choice(JUST_LEGAL) if dice.chance(0.5) else str(dice.randint(0, 255)) for _ in range(4)
    ]
    if dice.chance(0.35):
        parts[dice.randrange(4)] = dice.choice(JUST_ILLEGAL)
    return ("".join(parts)[: 3 + 2 * size],)


KATA = Kata(
    number=93,
    title="Restore IP Addresses",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        An IP address is four parts with dots between them. Each part is a whole number
        from 0 to 255, written with no zero in front: "0" and "70" are parts, but "00",
        "07" and "256" are not.

        Return every address that you can make by putting three dots into s, each once,
        in any order. All the digits of s must stay, in the order that they have.
    """,
    entry=Method("restoreIpAddresses", s=Text(1, 20, DIGITS), returns=Unordered(Text())),
    examples=[
        Case(
            "40718",
            gives=["4.0.7.18", "4.0.71.8", "40.7.1.8"],
            why='"4.07.1.8" has a part with a zero in front.',
        ),
        Case("3009008", gives=[], why="300 and 900 are too large, and 00 is not a part."),
    ],
    cases=[
        Case("7", gives=[], why="one digit"),
        Case("123", gives=[], why="one digit too few"),
        Case("1234", gives=["1.2.3.4"], why="just enough digits"),
        Case("0000", gives=["0.0.0.0"], why="zero is a part"),
        Case("00000", gives=[], why="one zero too many"),
        Case("000255", gives=["0.0.0.255"], why="the largest part comes last"),
        Case("000256", gives=[], why="the last part is one too large"),
        Case("255255255255", gives=["255.255.255.255"], why="the largest address"),
        Case("256255255255", gives=[], why="the first part is one too large"),
        Case("255256255255", gives=[], why="the second part is one too large"),
        Case("255255256255", gives=[], why="the third part is one too large"),
        Case("100100100010", gives=[], why="the last part has a zero in front"),
        Case("99999999", gives=["99.99.99.99"], why="parts that come after 255 as text"),
        Case("11111111", why="the most addresses"),
        Case("1111111111111", gives=[], why="one digit too many"),
    ],
    generate=nearly_an_address,
    random_cases=400,
    max_random_size=12,
    worst=[
        Worst("a long run of ones", lambda d, n: ("1" * n,), 20),
        Worst("a long run of zeros", lambda d, n: ("0" * n,), 20),
    ],
    growth=Growth("the length of s", "1"),
    target="O(1) time and O(1) space, however long s is",
    approaches=["brute_force", "three_lengths", "part_by_part"],
    techniques={"three_lengths": ["arrays and strings"], "part_by_part": ["backtracking"]},
    follow_ups=[
        FollowUp(
            "How could you give up on a branch sooner?",
            """With p parts still to cut, the digits left must number from p to 3p. Test that at
            the start of each call. It refuses any s of under 4 or over 12 digits at once.""",
        ),
        FollowUp(
            "What if there are k parts, and you need only the number of addresses?",
            """What can follow depends only on the position and the number of parts left, so
            cache the count for each such pair. For n digits that is O(n · k) states, with three
            tries each.""",
        ),
    ],
    related={
        "palindrome_partitioning": "the same cutting, into any number of pieces",
        "decode_ways": "cutting digits into small numbers, where a count is enough",
    },
    ordinary="part_by_part",
    hints=Hints(
        signals="""
            You must list every address, and the digits keep their order, so only the dots
            are yours to place. s may have 20 digits. How many can one part hold, and a
            whole address?
        """,
        brute_force="""
            Try every three places for the dots, then test the four parts. That is 969 tries for
            20 digits, nearly all with a part that is far too long.
        """,
        insight="""
            A part has one, two or three digits, and there are only four parts. So the
            search has at most 81 ends, however long s is, if it never starts a fifth part.
            Cut off a legal part, go on, and backtrack to try the next length.
        """,
        invariant="""
            The parts so far are all legal, there are at most four, and together they spell
            exactly the digits before your position.
        """,
        outline="""
            cut(start, parts):
                if there are four parts:
                    keep the address if no digit is left, and stop either way
                for each length from 1 to 3 that s still has room for:
                    if that piece is a legal part: cut(after it, parts and the piece)
        """,
        trap="""
            int("07") is 7, so a test of the value alone lets it in, while "0" by itself is fine.
            And a slice that runs past the end of s quietly gives a shorter piece again.
        """,
    ),
)
