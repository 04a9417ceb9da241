from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Request, Worst
from harness.shapes import DIGITS, Bool, Dice, Int

MIN_X, MAX_X = -(2**31), 2**31 - 1


def mirrored_or_nearly(dice: Dice, size: int) -> Args:
    """A palindrome, which is then often spoilt by one digit, a last zero or a sign."""
    length = dice.randint(1, min(10, size + 3))
    alphabet = dice.choice((DIGITS.letters, "001", "019"))
    digits = [dice.choice("1112" if length == 10 else "123456789")]
    digits += dice.text(length - 1, alphabet)
    for index in range(length // 2):
        digits[-1 - index] = digits[index]
    if dice.chance(0.35):
        digits[dice.randrange(length)] = dice.choice(alphabet)
    x = int("".join(digits)) * dice.weighted({1: 8, 10: 1, -1: 1})
    return (max(MIN_X, min(MAX_X, x)),)


KATA = Kata(
    number=9,
    title="Palindrome Number",
    difficulty="easy",
    pattern="math",
    statement="""
        Return True if x, written in decimal, reads the same from the right as from the
        left, and False if it does not. A minus sign is part of what is read.

        Once that works, try to do it without turning x into a string.
    """,
    entry=Method("isPalindrome", x=Int(MIN_X, MAX_X), returns=Bool()),
    examples=[
        Case(48384, gives=True),
        Case(-77, gives=False, why="From the right, it reads 77-."),
        Case(5650, gives=False, why="From the right, it reads 0565."),
    ],
    cases=[
        Case(0, gives=True, why="zero"),
        Case(1, gives=True, why="one digit"),
        Case(9, gives=True, why="the largest number of one digit"),
        Case(-1, gives=False, why="one digit, below zero"),
        Case(10, gives=False, why="the smallest number of two digits"),
        Case(11, gives=True, why="two equal digits"),
        Case(1000, gives=False, why="a power of ten"),
        Case(1001, gives=True, why="only zeros in the middle"),
        Case(1231, gives=False, why="only the outer digits match"),
        Case(1000031, gives=False, why="zeros follow the first digit, but do not precede the last"),
        Case(21120, gives=False, why="a palindrome with a zero after it"),
        Case(999999999, gives=True, why="the largest number of nine digits"),
        Case(1234564321, gives=False, why="only the two middle digits differ"),
        Case(2147447412, gives=True, why="the largest legal palindrome"),
        Case(MIN_X, gives=False, why="the lowest number"),
    ],
    generate=mirrored_or_nearly,
    worst=[Worst("the highest number", lambda d, n: (n,), MAX_X)],
    target="O(d) time and O(1) space, for d digits",
    approaches=["as_text", "reverse_all", "reverse_half"],
    ordinary="reverse_all",
    techniques={
        "as_text": ["arrays and strings"],
        "reverse_all": ["math"],
        "reverse_half": ["math"],
    },
    requests=[Request("uses_text", ["str()", "repr()"], ignored_by=["as_text"])],
    follow_ups=[
        FollowUp(
            "What if no variable may hold more than 32 bits?",
            """The reverse of 1999999999 does not fit. Move digits across only until the reversed
            part is as large as what is left, and compare the two halves. Numbers that end in 0
            must be ruled out first, apart from 0 itself.""",
        ),
        FollowUp(
            "How would you test it in another base?",
            """Divide and multiply by that base in place of 10. Nothing else in the loop depends
            on the digits being decimal.""",
        ),
    ],
    related={
        "reverse_integer": "the same reversal, with a sign and a limit",
        "palindrome_linked_list": "also reverses one half, to compare it with the other",
        "valid_palindrome": "the same question about text",
    },
    hints=Hints(
        signals="""
            There are at most ten digits, so speed is no concern. Which numbers can you refuse
            at a glance? And which digit of a number is the easiest to get at?
        """,
        brute_force="""
            Turn x into a string, and compare that with its reverse. It passes, but it needs
            room for the text, and an interviewer will ask you to do without.
        """,
        insight="""
            A little math does the reversing. A remainder by 10 takes the last digit off a
            number, and multiplying another by 10 makes room to put that digit on its end.
        """,
        invariant="""
            One number holds the digits that are still to move. The other holds those that have
            moved, in the opposite order.
        """,
        outline="""
            if x is negative: it is no palindrome
            rest = x, mirrored = 0
            while rest is not 0:
                take the last digit off rest
                put it on the end of mirrored
            answer whether mirrored equals x
        """,
        trap="""
            The loop uses up the number that it takes digits from, so keep x for the comparison
            at the end. And 0 is a palindrome, though no other number that ends in 0 is.
        """,
    ),
)
