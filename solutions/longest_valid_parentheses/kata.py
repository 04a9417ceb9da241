from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Dice, Int, Text

MAX_LENGTH = 3 * 10**4
BRACKETS = Text(0, MAX_LENGTH, Alphabet('the brackets "(" and ")"', "()"))


def balanced(dice: Dice, pairs: int) -> str:
    s = ""
    for _ in range(pairs):
        at = dice.randint(0, len(s))
        s = s[:at] + "()" + s[at:]
    return s


def pieces_and_strays(dice: Dice, size: int) -> Args:
    if dice.chance(0.4):
        return (dice.text(dice.randint(1, 2 * size + 2), "()"),)
    pieces = [balanced(dice, pairs) for pairs in dice.ints(dice.randint(1, 4), 0, 1 + size // 2)]
    return ("".join(dice.choice(("", "(", ")", ")(", "((")) + piece for piece in pieces),)


def deeply_nested(dice: Dice, size: int) -> Args:
    return ("(" * (size - size // 3) + ")" * (size // 3),)


def side_by_side(dice: Dice, size: int) -> Args:
    return (("()" * (size // 2))[1:] + "(",)


KATA = Kata(
    number=32,
    title="Longest Valid Parentheses",
    difficulty="hard",
    pattern="stack",
    statement="""
        s is made of round brackets. A stretch of it is balanced if its brackets pair up, each
        "(" with a ")" that comes later in the stretch, and none is left over.

        Return the length of the longest balanced stretch of neighbouring characters, or 0 if
        there is none.
    """,
    entry=Method("longestValidParentheses", s=BRACKETS, returns=Int()),
    examples=[
        Case(")(())()(", gives=6, why='The stretch is "(())()".'),
        Case("()((())", gives=4, why='The third character is never closed, so "(())" is best.'),
        Case("))((", gives=0, why="No bracket has a partner."),
    ],
    cases=[
        Case("", gives=0, why="no brackets"),
        Case("(", gives=0, why="one opening bracket"),
        Case(")", gives=0, why="one closing bracket"),
        Case("()", gives=2, why="one pair"),
        Case("()(())", gives=6, why="a nested piece joins the one before it"),
        Case("(()())", gives=6, why="two pieces inside a pair"),
        Case("())()", gives=2, why="a spare closing bracket parts two pieces"),
        Case("()(()", gives=2, why="a spare opening bracket parts two pieces"),
        Case("((()()", gives=4, why="too many opening brackets throughout"),
        Case("()()))", gives=4, why="too many closing brackets"),
        Case("())(", gives=2, why="the last bracket would fit the third, were s a ring"),
        Case("(()))())(", gives=4, why="the best piece comes first"),
    ],
    generate=pieces_and_strays,
    worst=[
        Worst("a long string of deeply nested brackets", deeply_nested, MAX_LENGTH),
        Worst("a long string of pairs side by side", side_by_side, MAX_LENGTH),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n characters",
    approaches=["brute_force", "table", "stack_of_indices", "two_scans"],
    ordinary="stack_of_indices",
    techniques={
        "table": ["dynamic programming"],
        "stack_of_indices": ["stack"],
        "two_scans": ["greedy"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(1) space?",
            """Count both kinds from the left. Equal counts mark a balanced stretch, and too many
            closing brackets start a new one. That misses stretches behind a spare "(", so do
            the same from the right, with the roles swapped.""",
        ),
        FollowUp(
            "What if there are several kinds of bracket?",
            """Counting no longer works, but the stack does. A closing bracket pops only an opening
            one of its own kind. Otherwise it is pushed, as a wall that no stretch can cross.""",
        ),
    ],
    related={
        "valid_parentheses": "asks only whether the whole string is balanced",
        "minimum_remove_to_make_valid_parentheses": "finds the same brackets with no partner",
        "largest_rectangle_in_histogram": "also measures from the index that a pop uncovers",
    },
    hints=Hints(
        signals="""
            The stretch must be unbroken, and 30,000 characters are too many to try every start.
            Mark the best stretch in a few examples. What stops it from growing at each end?
        """,
        brute_force="""
            From each start, walk right and count the open brackets. Note each time that the count
            is 0, and stop if it goes below. That is up to 450 million steps.
        """,
        insight="""
            A bracket with no partner is a wall, and all that lies between two walls is balanced.
            Pair the brackets with a stack of indices. After a pair is closed, the index on top
            is the nearest wall so far.
        """,
        invariant="""
            The stack holds -1 and then the index of each bracket that has no partner yet.
            Everything after the top index, up to the current one, is balanced.
        """,
        outline="""
            start the stack with -1
            for each index:
                if this is ")" and the top is the index of a "(":
                    pop it
                    see whether index - the new top is the best so far
                otherwise push the index
        """,
        trap="""
            Measure from the wall, and not from the bracket that you just closed. In "()(())" the
            last pair spans 4 characters, but the stretch that it ends has 6.
        """,
    ),
)
