import re

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, Text

HIGHEST = 2**31 - 1
SYMBOLS = Alphabet("digits, spaces and the signs + - ( )", "1234567890+-() ")
TOKEN = re.compile(r"\d+|\S")
# What may come after each token, with 0 for any number. The whole text counts as bracketed.
FOLLOWERS = {"(": "0(-", "+": "0(", "-": "0(", "0": "+-)", ")": "+-)"}
DEEPEST = 150


def is_well_formed(s: str) -> bool:
    last, depth = "(", 0
    for token in TOKEN.findall(s):
        kind = "0" if token.isdigit() else token
        depth += (kind == "(") - (kind == ")")
        if kind not in FOLLOWERS[last] or depth < 0:
            return False
        last = kind
    return depth == 0 and last in "0)"


def steps_fit(s: str) -> bool:
    totals, signs = [0], [1]
    for token in TOKEN.findall(s):
        if token in "+-":
            signs[-1] = 1 if token == "+" else -1
        elif token == "(":
            totals.append(0)
            signs.append(1)
        else:
            if token == ")":
                signs.pop()
            value = totals.pop() if token == ")" else int(token[:11])
            totals[-1] += signs[-1] * value
            if value > HIGHEST or not -HIGHEST - 1 <= totals[-1] <= HIGHEST:
                return False
    return True


def tokens_of(dice: Dice, numbers: int, largest: int) -> list[str]:
    tokens = ["-"] if dice.chance(0.25) else []
    while numbers:
        if dice.chance(0.45):
            inside = dice.randint(1, numbers)
            tokens += ["(", *tokens_of(dice, inside, largest), ")"]
        else:
            inside = 1
            tokens.append(str(dice.randint(0, largest)))
        numbers -= inside
        if numbers:
            tokens.append(dice.choice("+-"))
    return tokens


def expression(dice: Dice, size: int) -> Args:
    tokens = tokens_of(dice, dice.randint(1, size + 1), dice.choice((3, 9, 9, 30, 1200, 10**8)))
    gaps = dice.choice(([""], [""], [" "], ["", "", " ", "  "]))
    return ("".join(dice.choice(gaps) + token for token in tokens) + dice.choice(gaps),)


def chain(dice: Dice, length: int) -> str:
    """Numbers and signs, about `length` characters of them."""
    return "7" + "".join(f"{number:+}" for number in dice.ints(length // 3, -99, 99))


def deeply_nested(dice: Dice, size: int) -> Args:
    depth = min(DEEPEST, size)
    opening = "".join(chain(dice, size // depth) + dice.choice("+-") + "(" for _ in range(depth))
    return (opening + "1" + ")-2" * depth,)


def many_groups(dice: Dice, size: int) -> Args:
    return (" - ".join(f"({chain(dice, min(size, 300))})" for _ in range(1 + size // 300)),)


KATA = Kata(
    number=224,
    title="Basic Calculator",
    difficulty="hard",
    pattern="stack",
    statement="""
        s is a sum written with whole numbers, + and -, and round brackets, which may nest.
        Spaces may stand anywhere except inside a number. Return its value, by the usual rules:
        brackets first, and otherwise from left to right.

        A minus may also come at the start of s or just inside an opening bracket, where it
        negates the number or bracket after it. Any other sign stands between two operands, so
        "+4" and "3 - -4" never occur, but "3 - (-4)" does.

        Work the value out yourself, without eval or the like.
    """,
    entry=Method("calculate", s=Text(1, 3 * 10**5, SYMBOLS), returns=Int()),
    rules=[
        Rule("s is well formed", is_well_formed),
        Rule("no number has a leading zero", lambda s: not re.search(r"\b0\d", s)),
        Rule("each number and each running total fits a signed 32-bit int", steps_fit),
    ],
    examples=[
        Case("20 - (6 - (1 + 3)) + 5", gives=23, why="The outer bracket is worth 2."),
        Case("-(8-15)", gives=7, why="The first minus negates -7."),
        Case(" 9-4 -2", gives=3, why="From left to right: 5, and then 3."),
    ],
    cases=[
        Case("0", gives=0, why="only zero"),
        Case("  305  ", gives=305, why="one number among spaces"),
        Case("((6))", gives=6, why="brackets with no sign"),
        Case("- 4 + 1", gives=-3, why="a minus first"),
        Case("3-(  -4)", gives=7, why="a minus just inside a bracket"),
        Case("-(-(-5))", gives=-5, why="three negations"),
        Case("1-(2-7)", gives=6, why="a negative bracket is subtracted"),
        Case("1+(2-7)", gives=-4, why="a negative bracket is added"),
        Case("9-(1)-(2)+(3)", gives=9, why="brackets side by side"),
        Case("5-(0)+(0-0)", gives=5, why="brackets worth nothing"),
        Case(str(HIGHEST), gives=HIGHEST, why="the highest value"),
        Case(f"-{HIGHEST}-1", gives=-HIGHEST - 1, why="the lowest value"),
    ],
    generate=expression,
    # Both stay within what Python's own parser takes, so that eval gets its note and no error.
    worst=[
        Worst("a long sum with deeply nested brackets", deeply_nested, 30_000),
        Worst("a long sum with many brackets side by side", many_groups, 60_000),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(d) space, for n characters and brackets that nest d deep",
    approaches=["brute_force", "recursive_descent", "stack_of_signs", "save_and_resume"],
    techniques={
        "recursive_descent": ["stack"],
        "stack_of_signs": ["stack"],
        "save_and_resume": ["stack"],
    },
    ordinary="save_and_resume",
    requests=[Request("calls_eval", ["eval()", "exec()"])],
    follow_ups=[
        FollowUp(
            "How would you add * and /?",
            """Keep the latest term apart from the total. A * or / changes that term, and a + or -
            adds it to the total and starts another. At an opening bracket, save the total, the
            term and the waiting operator.""",
        ),
        FollowUp(
            "What if there are many operators, with many levels of priority?",
            """Keep a stack of values and one of operators. Before you push an operator, apply
            those on top that bind at least as tightly. This is the shunting-yard algorithm.""",
        ),
    ],
    related={
        "decode_string": "saves and resumes at brackets, with text",
        "evaluate_reverse_polish_notation": "arithmetic in a form that needs no brackets",
    },
    hints=Hints(
        signals="""
            With no brackets, you could add up as you read. But brackets may nest to any
            depth, and a minus may stand before one. What becomes of the sum in hand when a
            bracket opens?
        """,
        brute_force="""
            Find an innermost bracket, work it out, write its value back and start again. Each
            round goes over the text again, and you must cope with results such as 3--4.
        """,
        insight="""
            To carry on after a bracket you need just two facts from before it: the total so far,
            and the sign in front of it. Put those aside on a stack, and start a fresh sum.
        """,
        invariant="""
            total covers the finished terms of the innermost open bracket. sign and number describe
            the term in hand. The stack has a (total, sign) for each bracket that is open.
        """,
        outline="""
            for each character:
                digit:   extend number
                + or -:  add sign * number to total; reset number; set sign
                (:       push total and sign; start again from 0 and +
                ):       number = total + sign * number; pop total and sign
            answer with total + sign * number
        """,
        trap="""
            A number can have several digits, and the last one has no sign after it to finish it
            off. A minus at the start needs no special case if you read -4 as 0 - 4.
        """,
    ),
)
