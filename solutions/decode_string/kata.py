import re

from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Alphabet, Dice, Text

MOST, MOST_REPEATS, LONGEST_ANSWER = 30, 300, 10**5
SYMBOLS = Alphabet("lowercase letters, digits and [ ]", LOWERCASE.letters + "1234567890[]")
INNERMOST = re.compile(r"([1-9]\d*)\[[a-z]+\]")


def is_well_formed(s: str) -> bool:
    while INNERMOST.search(s):
        s = INNERMOST.sub("a", s)
    return s.isalpha()


def decoded_length(s: str) -> int:
    length, repeats = 0, [1]
    for token in re.findall(r"\d+|[a-z\]]", s):
        if token.isdigit():
            repeats.append(repeats[-1] * int(token))
        elif token == "]":
            repeats.pop()
        else:
            length += repeats[-1]
    return length


def encoded(dice: Dice, room: int, letters: str) -> str:
    """At most `room` characters, and at least one."""
    s = ""
    while len(s) < room and not (s and dice.chance(0.15)):
        count = str(dice.randint(1, dice.weighted({3: 12, 9: 3, 21: 3, MOST_REPEATS: 1})))
        inside = room - len(s) - len(count) - 2
        if inside > 0 and dice.chance(0.6):
            s += f"{count}[{encoded(dice, dice.randint(1 + inside // 3, inside), letters)}]"
        else:
            s += dice.choice(letters)
    return s


def short_answer(dice: Dice, size: int) -> Args:
    while True:
        s = encoded(dice, min(MOST, 3 + 3 * size), dice.choice(("abc", LOWERCASE.letters)))
        if decoded_length(s) <= 60 * size:
            return (s,)


KATA = Kata(
    number=394,
    title="Decode String",
    difficulty="medium",
    pattern="stack",
    statement="""
        s is a shorthand for a text of letters. A letter stands for itself. A count followed by
        square brackets stands for what is in the brackets, written that many times, so 2[ha]
        is haha. What is in the brackets is shorthand too, and may have brackets of its own.

        Return the full text.
    """,
    entry=Method("decodeString", s=Text(1, MOST, SYMBOLS), returns=Text()),
    rules=[
        Rule(
            "brackets pair up, are not empty and follow a count; digits occur only in counts",
            is_well_formed,
        ),
        Rule(
            "each count is from 1 to 300",
            lambda s: all(int(count) <= MOST_REPEATS for count in re.findall(r"\d+", s)),
        ),
        Rule("the full text has at most 10^5 letters", lambda s: decoded_length(s) <= 10**5),
    ],
    examples=[
        Case("ba2[na]s", gives="bananas", why="Only na is repeated."),
        Case("2[m2[o]n]", gives="moonmoon", why="The outer brackets hold moon."),
        Case("10[z]", gives="zzzzzzzzzz", why="A count can have more than one digit."),
    ],
    cases=[
        Case("q", gives="q", why="one letter"),
        Case("plain", gives="plain", why="no brackets"),
        Case("1[ab]", gives="ab", why="a count of one"),
        Case("2[a]3[b]", gives="aabbb", why="brackets side by side"),
        Case("2[3[x]]", gives="xxxxxx", why="a count straight after a bracket"),
        Case("a2[b1[cd]2[e]f]g", gives="abcdeefbcdeefg", why="two groups inside one"),
        Case("12[a]2[a]", gives="a" * 14, why="one count ends as another does"),
        Case("105[k]", gives="k" * 105, why="three digits"),
        Case("2[" * 9 + "abc" + "]" * 9, gives="abc" * 512, why="the deepest nesting"),
    ],
    generate=short_answer,
    worst=[
        Worst("large counts, one inside another", lambda d, n: (f"{n}[a{n}[b]c]",), MOST_REPEATS),
        Worst("the longest text", lambda d, n: (f"{n}[10[10[2[xy]z]]]",), LONGEST_ANSWER // 500),
    ],
    target="O(n + d · m) time and O(n + m) space, for n characters, depth d and m letters of text",
    approaches=["brute_force", "one_stack", "recursion", "save_and_resume"],
    techniques={"one_stack": ["stack"], "recursion": ["stack"], "save_and_resume": ["stack"]},
    ordinary="save_and_resume",
    follow_ups=[
        FollowUp(
            "How would you find the length of the text without building it?",
            """Run the same loop with a length in place of each string: a letter adds 1, and a
            closing bracket gives the saved length plus count times the inner length.""",
        ),
        FollowUp(
            "How would you find only the letter at index i of a huge text?",
            """Work out each group's length. Skip whole letters and groups, taking their lengths
            off i. In the group that holds i, take i modulo the length of one repeat, and go on
            inside it.""",
        ),
    ],
    related={
        "basic_calculator": "saves and resumes at brackets, with numbers",
        "valid_parentheses": "finds which bracket closes which",
    },
    hints=Hints(
        signals="""
            Brackets nest, and you cannot repeat a group until you know all of its text. When a
            bracket closes, which of the counts that you have read does it belong to?
        """,
        brute_force="""
            Find a group with no brackets inside it, write it out in full, and start again. Each
            round copies and searches all the text so far.
        """,
        insight="""
            An opening bracket interrupts the text that you were building. Put that text aside
            with the count, and start afresh. The latest one put aside is the first needed again.
        """,
        invariant="""
            text is the decoded part of the innermost open group. For each open bracket, a stack
            holds the text that came before it and its count.
        """,
        outline="""
            for each character:
                digit:   extend count
                [:       push (text, count); reset both
                ]:       pop (before, repeats); text = before + text * repeats
                letter:  add it to text
            answer with text
        """,
        trap="""
            A count can have three digits, and must be cleared once it is saved. Letters can come
            before, between and after the groups, at any depth.
        """,
    ),
)
