from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, List, Text

BOUND = 200
MOST = 10**4
NUMBER = Int(-BOUND, BOUND)
NUMBERS = {str(number) for number in range(-BOUND, BOUND + 1)}
OPERATORS = ("+", "-", "*", "/")
TOKEN = Text(1, 4, Alphabet("digits and the signs + - * /", "1234567890+-*/"))


def result(left: int, operator: str, right: int) -> int | None:
    """None for a step that the rules forbid."""
    if operator == "/":
        value = int(left / right) if right else 2**31
    else:
        value = {"+": left + right, "-": left - right, "*": left * right}[operator]
    return value if -(2**31) <= value < 2**31 else None


def is_complete(tokens: list[str]) -> bool:
    held = 0
    for token in tokens:
        held += -1 if token in OPERATORS else 1
        if held < 1:
            return False
    return held == 1


def steps_are_legal(tokens: list[str]) -> bool:
    values: list[int] = []
    for token in tokens:
        value = result(values.pop(-2), token, values.pop()) if token in OPERATORS else int(token)
        if value is None:
            return False
        values.append(value)
    return True


def postfix(dice: Dice, numbers: list[int], eagerness: float) -> list[str]:
    """`eagerness` is the chance that an operator comes as soon as it can."""
    tokens: list[str] = []
    values: list[int] = []
    for count, number in enumerate(numbers, 1):
        tokens.append(str(number))
        values.append(number)
        while len(values) > 1 and (count == len(numbers) or dice.chance(eagerness)):
            operator = dice.choice(OPERATORS)
            if (value := result(values[-2], operator, values[-1])) is not None:
                tokens.append(operator)
                values[-2:] = [value]
    return tokens


def expression(dice: Dice, size: int) -> Args:
    numbers = [NUMBER.random(dice, 3 * size) for _ in range(dice.randint(2, size + 1))]
    return (postfix(dice, numbers, dice.choice((0, 0.4, 0.6, 1))),)


def long_expression(dice: Dice, size: int, eagerness: float) -> Args:
    return (postfix(dice, dice.ints(size // 2, -BOUND, BOUND), eagerness),)


KATA = Kata(
    number=150,
    title="Evaluate Reverse Polish Notation",
    difficulty="medium",
    pattern="stack",
    statement="""
        In reverse Polish notation, an operator is written after the two things that it works
        on, so no brackets are needed. An expression is either a whole number, or a left
        expression, a right expression and one of + - * /, in that order.

            8 - 3          is written   8 3 -
            2 * (8 - 3)    is written   2 8 3 - *

        tokens is one such expression, with a string for each number and operator. Return its
        value. Each division drops its fraction: 7 / 2 is 3, and -7 / 2 is -3.
    """,
    entry=Method("evalRPN", tokens=List(TOKEN, 1, MOST), returns=Int()),
    rules=[
        Rule(
            "each token is an operator, or a whole number from -200 to 200",
            lambda tokens: all(token in NUMBERS or token in OPERATORS for token in tokens),
        ),
        Rule("tokens is exactly one expression", is_complete),
        Rule("no step divides by zero, and each result fits a signed 32-bit int", steps_are_legal),
    ],
    examples=[
        Case(["2", "8", "3", "-", "*"], gives=10, why="2 * (8 - 3)."),
        Case(["-7", "2", "/", "20", "+"], gives=17, why="-7 / 2 is -3, and -3 + 20 is 17."),
    ],
    cases=[
        Case(["42"], gives=42, why="no operator"),
        Case(["-200"], gives=-200, why="one negative number"),
        Case(["0"], gives=0, why="only zero"),
        Case(["1", "-9", "/"], gives=0, why="a small negative quotient"),
        Case(["-8", "2", "/"], gives=-4, why="a negative quotient with no fraction"),
        Case(["-9", "-2", "/"], gives=4, why="two negatives"),
        Case(["0", "-3", "/"], gives=0, why="zero is divided"),
        Case(["7", "2", "/", "2", "*"], gives=6, why="a fraction is dropped midway"),
        Case(["49", "49", "/"], gives=1, why="a number over itself"),
        Case(["-128", *["64", "*"] * 4], gives=-(2**31), why="the lowest result that fits"),
    ],
    generate=expression,
    worst=[
        Worst("all the numbers before any operator", lambda d, n: long_expression(d, n, 0), 4000),
        Worst("a very long expression", lambda d, n: long_expression(d, n, 0.6), MOST),
    ],
    growth=Growth("the count of tokens", "n"),
    target="O(n) time and O(n) space, for n tokens",
    approaches=["brute_force", "recursion", "stack"],
    techniques={"recursion": ["stack"], "stack": ["stack"]},
    ordinary="stack",
    follow_ups=[
        FollowUp(
            "How would you turn an ordinary expression into this notation?",
            """Use the shunting-yard algorithm. Numbers go straight to the output, and operators
            wait on a stack. A new operator first sends out those on top that bind at least as
            tightly. A closing bracket sends out all of them down to its opening bracket.""",
        ),
        FollowUp(
            "How would you round towards zero without floats?",
            """Take abs(left) // abs(right), and negate it if the signs differ. int(left / right)
            is safe for 32-bit numbers, but a float holds only 53 bits.""",
        ),
        FollowUp(
            "How would you tell that the tokens are not a valid expression?",
            """Count the values held: a number adds one, and an operator takes one away. The
            count must never fall below 1, and must end at exactly 1.""",
        ),
    ],
    related={
        "basic_calculator": "the usual notation, with brackets",
        "baseball_game": "tokens that act on the latest values",
    },
    hints=Hints(
        signals="""
            By the time you read an operator, both of its operands have gone by. Work out
            2 8 3 - * by hand, and notice which of the earlier values each operator takes.
        """,
        brute_force="""
            Find the first operator, replace it and the two numbers before it with the result,
            and start again. Each round walks past the same numbers and shifts the rest.
        """,
        insight="""
            An operator always takes the two most recent values that are still unused, and its
            result becomes the most recent one. Last in, first out: keep them on a stack.
        """,
        invariant="""
            The stack holds the values of the finished expressions that no operator has used
            yet, with the latest on top.
        """,
        outline="""
            for each token:
                if it is an operator:
                    pop the right operand, then the left
                    push the result
                else: push its value
            answer with the one value left
        """,
        trap="""
            Python's // rounds down, so -7 // 2 is -4 where you need -3. And "-7" is a number,
            though it starts with a minus and isdigit says no.
        """,
    ),
)
