import re

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, Text

MIN_VALUE, MAX_VALUE = -(2**31), 2**31 - 1
SYMBOLS = Alphabet("digits, spaces and the signs + - * /", "1234567890+-*/ ")
WELL_FORMED = re.compile(r" *\d+ *(?:[-+*/] *\d+ *)*")
# A number with the sign before it. Eleven digits are enough to tell that it is too large.
STEP = re.compile(r"([-+*/]) *(\d{1,11})")


def steps_fit(s: str) -> bool:
    total = term = 0
    sign = 1
    for operator, digits in STEP.findall(f"+{s}+0"):
        number = int(digits)
        if operator == "*":
            term *= number
        elif operator == "/":
            term //= number
        else:
            total += sign * term
            sign, term = 1 if operator == "+" else -1, number
        if number > MAX_VALUE or term > MAX_VALUE or not MIN_VALUE <= total <= MAX_VALUE:
            return False
    return True


def expression(dice: Dice, size: int) -> Args:
    largest = dice.choice((3, 9, 9, 30, 30, 1200, 10**8))
    operators = dice.choice(("+-*/", "+-*/", "-*/", "-/", "*/", "++--*/"))
    tokens = [str(dice.randint(0, largest))]
    for operator in dice.text(dice.randint(1, size + 1), operators):
        top = dice.choice((4, 12, largest)) if operator in "*/" else largest
        tokens += [operator, str(dice.randint(operator == "/", top))]
    gaps = dice.choice(([""], [""], [" "], ["", "", " ", "  "]))
    return ("".join(dice.choice(gaps) + token for token in tokens) + dice.choice(gaps),)


def many_terms(dice: Dice, size: int) -> Args:
    terms = [f"{dice.randint(-99, 99):+}*{dice.randint(0, 9)}/{n} " for n in range(1, 10)]
    return ("7" + "".join(dice.choices(terms, k=(size - 1) // 8)),)


def one_long_term(dice: Dice, size: int) -> Args:
    return ("8" + "".join(f"*{n}/{n}" for n in dice.ints((size - 1) // 4, 1, 9)),)


KATA = Kata(
    number=227,
    title="Basic Calculator II",
    difficulty="medium",
    pattern="stack",
    statement="""
        s is a calculation written with whole numbers and the signs + - * /. Each sign stands
        between two numbers, so no number is negative, and there are no brackets. Spaces may
        stand anywhere except inside a number.

        Return its value, by the usual rules: * and / come before + and -, and otherwise work
        from left to right. Each division drops its fraction, and so rounds towards zero.

        Work the value out yourself, without eval or the like.
    """,
    entry=Method("calculate", s=Text(1, 3 * 10**5, SYMBOLS), returns=Int()),
    rules=[
        Rule("s is well formed", lambda s: bool(WELL_FORMED.fullmatch(s))),
        Rule("no number has a leading zero", lambda s: not re.search(r"\b0\d", s)),
        Rule("nothing is divided by zero", lambda s: not re.search(r"/ *0", s)),
        Rule("each number and each result on the way fits a signed 32-bit int", steps_fit),
    ],
    examples=[
        Case("20 - 4*3 + 1", gives=9, why="4*3 comes first."),
        Case("7/2*10", gives=30, why="7/2 is 3."),
        Case(" 1 - 9/4 ", gives=-1, why="9/4 is 2."),
    ],
    cases=[
        Case("0", gives=0, why="only zero"),
        Case("  305  ", gives=305, why="one number among spaces"),
        Case("9-4-2", gives=3, why="two subtractions"),
        Case("100/10/5", gives=2, why="two divisions"),
        Case("3*5/2", gives=7, why="a product is divided"),
        Case("0-7/2", gives=-3, why="a quotient is subtracted"),
        Case("1-6/3", gives=-1, why="an exact quotient is subtracted"),
        Case("2-1/3*5", gives=2, why="a subtracted term falls to zero"),
        Case("4+5*0-0/3", gives=4, why="zeros in products"),
        Case("1/2+1/2", gives=0, why="fractions that would add up"),
        Case("49/49*49", gives=49, why="a number is divided by itself"),
        Case(str(MAX_VALUE), gives=MAX_VALUE, why="the highest value"),
        Case(f"0-{MAX_VALUE}-1", gives=MIN_VALUE, why="the lowest value"),
        Case(f"{MAX_VALUE - 1}/{MAX_VALUE}", gives=0, why="a quotient just below 1"),
    ],
    generate=expression,
    worst=[
        Worst("a long calculation with many terms", many_terms, 60_000),
        Worst("a long chain of * and /", one_long_term, 30_000),
    ],
    # Room for code that reads with pop(0) to get as far as a slow note.
    time_limit=10,
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n characters",
    approaches=["brute_force", "stack_of_terms", "last_term"],
    ordinary="stack_of_terms",
    techniques={"stack_of_terms": ["stack"], "last_term": ["stack", "arrays and strings"]},
    requests=[Request("calls_eval", ["eval()", "exec()"])],
    follow_ups=[
        FollowUp(
            "How would you add brackets?",
            """At "(", put aside the total, the last term and the waiting sign, and start afresh.
            At ")", take them back, and treat the value of the bracket as the number just read.""",
        ),
        FollowUp(
            "How would you add ^, which comes first and works from right to left?",
            """Keep a stack of values and one of signs. Before you push a sign, apply those on top
            that bind at least as tightly, except that one ^ does not apply another. This is the
            shunting-yard algorithm.""",
        ),
    ],
    related={
        "basic_calculator": "has brackets, but only + and -",
        "evaluate_reverse_polish_notation": "the same four signs, with the order settled",
    },
    hints=Hints(
        signals="""
            There are no brackets, and only two levels of priority. Suppose that you have read
            "20 - 4" and cannot see what follows. What is certain by now, and what is not?
        """,
        brute_force="""
            Split s into numbers and signs. Replace the first * or / and its two numbers by the
            result, until there is none, and then do + and -. Each step shifts the rest of the list.
        """,
        insight="""
            The value is a sum of terms, and a * or / changes only the latest one. Keep the terms
            on a stack: + and - push a new one, and * and / rework the top.
        """,
        invariant="""
            The stack adds up to the value of s as far as the last finished number. You also hold
            the sign after that number, and the digits read since.
        """,
        outline="""
            the waiting sign starts as +
            for each character, with an extra + at the end:
                digit:  extend number
                sign:   apply the waiting sign to number:
                            + or -:  push number or -number
                            * or /:  combine it with the top
                        this sign now waits; reset number
            add up the stack, or keep a total of all but its top
        """,
        trap="""
            A subtracted term is negative, and Python's // rounds it down, not towards zero:
            -9 // 4 is -3. The last number also has no sign after it to finish it off.
        """,
    ),
)
