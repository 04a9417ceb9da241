import re

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, List, Text

BOUND = 3 * 10**4
MOST = 1000
SCORE = Int(-BOUND, BOUND)
# How many scores each command needs on the sheet.
NEEDS = {"C": 1, "D": 1, "+": 2}
OPERATION = Text(1, 6, Alphabet("digits and the signs - + C D", "1234567890-+CD"))


def is_operation(text: str) -> bool:
    return text in NEEDS or (bool(re.fullmatch(r"0|-?[1-9]\d*", text)) and abs(int(text)) <= BOUND)


def is_playable(operations: list[str]) -> bool:
    held = 0
    for operation in operations:
        if held < NEEDS.get(operation, 0):
            return False
        held += -1 if operation == "C" else 1
    return True


def totals_fit(operations: list[str]) -> bool:
    sheet: list[int] = []
    total = 0
    for operation in operations:
        if operation == "C":
            total -= sheet.pop()
            continue
        if operation in NEEDS:
            sheet.append(sheet[-1] + sheet[-NEEDS[operation]])
        else:
            sheet.append(int(operation))
        total += sheet[-1]
        if max(abs(total), abs(sheet[-1])) >= 2**31:
            return False
    return True


def game(dice: Dice, size: int) -> Args:
    commands = dice.choice(("CD+", "CD++", "CCCD+"))
    operations, held = [], 0
    for _ in range(dice.randint(size, size + 3)):
        operation = dice.choice(commands)
        if held < NEEDS[operation] or dice.chance(0.35):
            operation = str(SCORE.random(dice, 3 * size))
        operations.append(operation)
        held += -1 if operation == "C" else 1
    return (operations,)


def long_game(dice: Dice, size: int) -> Args:
    scores = dice.ints(size, -BOUND, BOUND)
    return ([each for score in scores for each in (str(score), "D", "+", "C", "+")][:size],)


def mostly_crossed_out(dice: Dice, size: int) -> Args:
    return ([*map(str, dice.ints(size // 2 + 1, 1, BOUND)), *"C" * (size // 2 - 1)],)


KATA = Kata(
    number=682,
    title="Baseball Game",
    difficulty="easy",
    pattern="stack",
    statement="""
        You keep a sheet of scores, which starts empty. Follow operations in order. Each is a
        string: either a whole number, which you write down as a new score, or one of these.

            "+"  Write down the sum of the last two scores.
            "D"  Write down twice the last score.
            "C"  Rub out the last score, as if it had never been written.

        Return the total of the scores that are on the sheet at the end.
    """,
    entry=Method("calPoints", operations=List(OPERATION, 1, MOST), returns=Int()),
    rules=[
        Rule(
            'each operation is "+", "D", "C" or a whole number from -30,000 to 30,000',
            lambda operations: all(map(is_operation, operations)),
        ),
        Rule('the sheet has two scores or more at a "+", and one at a "D" or "C"', is_playable),
        Rule("each score and each running total fits a signed 32-bit int", totals_fit),
    ],
    examples=[
        Case(["3", "D", "10", "C", "+"], gives=18, why="The sheet ends as 3, 6, 9."),
        Case(["-4", "7", "+", "C", "C"], gives=-4, why="The sum is rubbed out, and then the 7."),
    ],
    cases=[
        Case(["0"], gives=0, why="one score of zero"),
        Case(["8", "C"], gives=0, why="an empty sheet"),
        Case(["8", "C", "-15", "D"], gives=-45, why="emptied and used again"),
        Case(["1", "2", "+", "+", "+"], gives=19, why="sums of sums"),
        Case(["2", "5", "2", "C", "D"], gives=17, why="a repeated score is rubbed out"),
        Case(["4", "0", "+", "D"], gives=16, why="zero is a score"),
        Case([str(BOUND), "D", str(-BOUND), "+"], gives=3 * BOUND, why="both bounds"),
    ],
    generate=game,
    worst=[
        Worst("a long game", long_game, MOST),
        Worst("hundreds of scores that are rubbed out", mostly_crossed_out, MOST),
    ],
    growth=Growth("the count of operations", "n", beyond=20_000),
    target="O(n) time and O(n) space, for n operations",
    approaches=["stack", "running_total"],
    techniques={"stack": ["stack"], "running_total": ["stack"]},
    ordinary="stack",
    follow_ups=[
        FollowUp(
            "What if the total is wanted after every operation?",
            """Keep it in a variable: add each score that is written, and subtract each that is
            rubbed out. Every operation still takes O(1) time.""",
        ),
        FollowUp(
            "Could you keep only the last two scores?",
            """Only if there were no "C". A run of them can uncover any earlier score, which a
            later "D" or "+" then needs.""",
        ),
    ],
    related={
        "evaluate_reverse_polish_notation": "operators that use up the latest values",
        "simplify_path": "steps that undo the latest one",
    },
    hints=Hints(
        signals="""
            Every command looks at the end of the sheet and nowhere else, and one of them undoes
            the latest entry. What must you still know after several of those in a row?
        """,
        brute_force="""
            You could mark scores as rubbed out, and search backwards for the last ones that are
            not. The search then passes the same dead scores again and again.
        """,
        insight="""
            Really remove a score when it is rubbed out. The last two scores are then always the
            last two items of a list, used as a stack.
        """,
        invariant="""
            After each operation, the list holds just the scores on the sheet, as numbers, from
            the oldest to the newest.
        """,
        outline="""
            for each operation:
                "+":        push the sum of the top two
                "D":        push twice the top
                "C":        pop
                otherwise:  push it as a number
            answer with the sum of the stack
        """,
        trap="""
            "+" and "D" leave the scores that they read on the sheet. Test for the three commands
            first, since isdigit does not accept "-4".
        """,
    ),
)
