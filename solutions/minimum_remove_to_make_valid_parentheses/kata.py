from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Alphabet, Dice, Text

MAX_LENGTH = 10**5
SYMBOLS = Alphabet('lowercase English letters, "(" and ")"', "()" + LOWERCASE.letters)


def letters_of(s: str) -> str:
    return s.replace("(", "").replace(")", "")


def fault_in_answer(args: Args, expected: str, got: str) -> str | None:
    (s,) = args
    unread = iter(s)
    if not all(character in unread for character in got):
        return "It cannot be made from s by removing characters."
    if letters_of(got) != letters_of(s):
        return "A letter is missing, and only brackets may be removed."
    depth = 0
    for index, character in enumerate(got):
        depth += (character == "(") - (character == ")")
        if depth < 0:
            return f'The ")" at index {index:,} of your answer has no partner.'
    if depth:
        return 'A "(" in your answer is never closed.'
    if len(got) < len(expected):
        removed, needed = len(s) - len(got), len(s) - len(expected)
        return f"It removes {removed:,} brackets, and it can be done with {needed:,}."
    return None


def brackets_and_letters(dice: Dice, size: int) -> Args:
    brackets = dice.choice(("(())", "((()))", "((())", "(()))"))
    letters = dice.text(dice.randint(0, 4), LOWERCASE.letters)
    return (dice.text(dice.randint(1, 2 * size + 2), brackets + letters),)


def many_strays(dice: Dice, size: int) -> Args:
    quarter = size // 4
    return (")" * quarter + "(" * (size - 3 * quarter) + dice.text(2 * quarter, "(()az"),)


def deeply_nested(dice: Dice, size: int) -> Args:
    depth = (size - 1) // 2
    return ("(" * depth + "x" + ")" * (size - 1 - depth),)


KATA = Kata(
    number=1249,
    title="Minimum Remove to Make Valid Parentheses",
    difficulty="medium",
    pattern="stack",
    statement="""
        s is made of letters and round brackets. A string is balanced if its brackets pair up,
        each "(" with a ")" that comes later, and none is left over. Letters may stand anywhere,
        and a string with no brackets is balanced, even an empty one.

        Remove as few brackets as you can to make s balanced, and return what is left. If that
        can be done in several ways, any of them is right.
    """,
    entry=Method(
        "minRemoveToMakeValid",
        s=Text(1, MAX_LENGTH, SYMBOLS),
        returns=Text(),
        checker=fault_in_answer,
    ),
    examples=[
        Case("f(g(x)y", gives="fg(x)y", why='"f(gx)y" is right too.'),
        Case(")up(on)(", gives="up(on)", why="The first and last brackets have no partner."),
        Case(")((", gives="", why="Every bracket must go."),
    ],
    cases=[
        Case("z", gives="z", why="no brackets"),
        Case("(", gives="", why="one opening bracket"),
        Case(")", gives="", why="one closing bracket"),
        Case("(a(b))(c)", gives="(a(b))(c)", why="balanced already"),
        Case("a)b(c", gives="abc", why="equal numbers, in the wrong order"),
        Case("(a)(b", gives="(a)b", why="the last opening bracket is the spare one"),
        Case("a)(b)", gives="a(b)", why="the first closing bracket is the spare one"),
        Case("(a(b(c", gives="abc", why="several brackets are never closed"),
        Case("())()(((", gives="()()", why="spare brackets of both kinds"),
    ],
    generate=brackets_and_letters,
    worst=[
        Worst("a long string with many spare brackets", many_strays, MAX_LENGTH),
        Worst("a long string of deeply nested brackets", deeply_nested, MAX_LENGTH),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n characters",
    approaches=["brute_force", "stack_of_indices", "two_scans"],
    ordinary="stack_of_indices",
    techniques={"stack_of_indices": ["stack"], "two_scans": ["greedy"]},
    follow_ups=[
        FollowUp(
            "Can you do it with no space besides the answer?",
            """Count the open brackets from the left, and drop each ")" that would take the count
            below 0. Then do the same from the right for "(". In an array of characters, both
            scans can write over what they have read.""",
        ),
        FollowUp(
            "How would you list every right answer?",
            """First count how many brackets of each kind must go. Then backtrack, keeping or
            dropping each bracket within those budgets, and never closing more than are open.
            There can be exponentially many answers.""",
        ),
    ],
    related={
        "minimum_add_to_make_parentheses_valid": "only counts the brackets with no partner",
        "longest_valid_parentheses": "measures the gaps between those brackets",
    },
    hints=Hints(
        signals="""
            Any best answer will do, and the letters never change. Read an example from the left.
            When can you be sure that a ")" must go? And when for a "("?
        """,
        brute_force="""
            For each bracket, walk outwards and count the nesting until you meet its partner.
            Keep it if there is one. With 100,000 brackets, those walks add up to billions of steps.
        """,
        insight="""
            A ")" pairs with the latest "(" that is still open, so keep those on a stack. Store
            their indices, since any that remain at the end must be found again and removed.
        """,
        invariant="""
            The stack holds the index of each "(" so far that has no partner. Each ")" so far
            either has a partner or has been blanked out.
        """,
        outline="""
            copy s into a list
            for each index:
                "(":  push the index
                ")":  pop if you can, and otherwise blank it out
            blank out each index that is still on the stack
            join the list
        """,
        trap="""
            Deleting a character shifts all those after it, so the other indices that you saved
            go stale. Blank it out, and close the gaps once, at the end.
        """,
    ),
)
