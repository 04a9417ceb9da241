from itertools import product

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Bool, Dice, Text

MOST = 10**4
OPENING, CLOSING = "([{", ")]}"
BRACKETS = Alphabet("the brackets ( ) [ ] { }", "()[]{}")
PAIRS = ("()", "[]", "{}")
CLOSED = str.maketrans(OPENING, CLOSING)


def balanced(dice: Dice, pairs: int) -> list[str]:
    """A pair may go in anywhere, and every balanced string can be made so."""
    brackets: list[str] = []
    kinds = dice.sample(PAIRS, dice.choice((1, 2, 3, 3)))
    for _ in range(pairs):
        at = dice.randint(0, len(brackets))
        brackets[at:at] = dice.choice(kinds)
    return brackets


def balanced_or_nearly(dice: Dice, size: int) -> Args:
    """A swap keeps every count right, and a doubled stray keeps the length even."""
    brackets = balanced(dice, dice.randint(1 + size // 2, 1 + size))
    at, other = dice.distinct(2, 0, len(brackets) - 1)
    stray = dice.choice(BRACKETS.letters)
    match dice.choice(("keep", "keep", "keep", "swap", "nudge", "change", "drop", "add")):
        case "swap":
            brackets[at], brackets[other] = brackets[other], brackets[at]
        case "nudge":
            brackets[at - 1], brackets[at] = brackets[at], brackets[at - 1]
        case "change":
            brackets[at] = stray
        case "drop":
            del brackets[at]
        case "add":
            brackets.insert(dice.choice((0, at, len(brackets))), stray * dice.randint(1, 2))
    return ("".join(brackets),)


def nest(dice: Dice, depth: int, inside: str = "") -> str:
    opened = dice.text(depth, OPENING)
    return opened + inside + opened[::-1].translate(CLOSED)


def side_by_side(dice: Dice, size: int) -> Args:
    return ("".join(dice.choices(PAIRS, k=size // 2)),)


KATA = Kata(
    number=20,
    title="Valid Parentheses",
    difficulty="easy",
    pattern="stack",
    statement="""
        s is made of three kinds of brackets: ( ), [ ] and { }. Return True if they can all
        be paired off under these rules, and False if not.

        A pair is an opening bracket and a later closing bracket of the same kind. Two pairs
        may stand one after the other, or one wholly inside the other, but may not cross.
    """,
    entry=Method("isValid", s=Text(1, MOST, BRACKETS), returns=Bool()),
    examples=[
        Case("{[]()}[]", gives=True, why="Two pairs inside a third, then one more."),
        Case("[{]}", gives=False, why="The two pairs cross."),
        Case("{{}", gives=False, why="One { is never closed."),
    ],
    cases=[
        *(Case(bracket, gives=False, why="one bracket") for bracket in BRACKETS.letters),
        *(
            Case(first + second, gives=first + second in PAIRS, why="two brackets")
            for first, second in product(BRACKETS.letters, repeat=2)
        ),
        Case("())(", gives=False, why="the counts agree, but one closes too soon"),
        Case("[]]]", gives=False, why="closing brackets left over"),
        Case("(([]", gives=False, why="opening brackets left over"),
        Case("{(})", gives=False, why="round and curly pairs cross"),
        Case("[(])", gives=False, why="round and square pairs cross"),
        Case("[([]])", gives=False, why="pairs cross around a sound pair"),
        Case("{[(){[]}]({})}", gives=True, why="nests side by side in a nest"),
        Case("{(]})", gives=False, why="one stray bracket among crossing pairs"),
        Case("(]])", gives=False, why="strays inside a sound pair"),
        Case("({[]})", gives=True, why="any kind may hold any other"),
    ],
    generate=balanced_or_nearly,
    worst=[
        Worst("brackets nested thousands deep", lambda d, n: (nest(d, n // 2),), MOST),
        Worst("a deep nest with one flaw", lambda d, n: (nest(d, n // 2 - 1, "(]"),), MOST),
        Worst(
            "a deep nest that ends badly",
            lambda d, n: ("{" + nest(d, n // 2 - 1) + ")",),
            MOST,
        ),
        Worst("thousands of pairs side by side", side_by_side, MOST),
        Worst("thousands of opening brackets", lambda d, n: (d.text(n, OPENING),), MOST),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n brackets",
    approaches=["brute_force", "recursive_descent", "stack"],
    techniques={"recursive_descent": ["stack"], "stack": ["stack"]},
    follow_ups=[
        FollowUp(
            "Can you use O(1) space if there is only one kind of bracket?",
            """Yes. All the items of the stack would be alike, so keep only its height. It must
            never fall below 0, and must end at 0.""",
        ),
        FollowUp(
            "Why not keep one counter for each of the three kinds?",
            """Counters forget the order in which the brackets were opened. In [(]) each kind
            balances on its own, yet the pairs cross.""",
        ),
        FollowUp(
            "With round brackets only, how few deletions make s valid?",
            """Count the open brackets as you go. A closing bracket that comes when none is open
            must be deleted, and so must each that is still open at the end. Add those two
            numbers.""",
        ),
    ],
    related={
        "generate_parentheses": "builds the valid strings instead of checking one",
        "serialize_and_deserialize_binary_tree": "also reads a nested structure from flat text",
    },
    ordinary="stack",
    hints=Hints(
        signals="""
            Pairs may nest but not cross, so the order of the brackets matters, and not only
            how many there are of each kind. Look at how the second example goes wrong.
        """,
        brute_force="""
            Keep deleting (), [] and {} until nothing changes, and see whether anything is
            left. A deep nest loses only a layer or so on each pass, which makes it O(n²).
        """,
        insight="""
            A closing bracket has only one possible partner: the nearest bracket to its left
            that is still open. If that is of another kind, nothing later can mend it.
        """,
        invariant="""
            The stack holds the brackets that are open at this point, the outermost at the
            bottom, and everything else so far is properly paired.
        """,
        outline="""
            for each bracket:
                if it opens, push it
                else if the stack is empty or its top is of another kind, answer False
                else pop
            answer whether the stack is empty
        """,
        trap="""
            A wrong kind is only one of three ways to fail. In "]" there is nothing to close,
            and in "((" no bracket ever clashes with another.
        """,
    ),
)
