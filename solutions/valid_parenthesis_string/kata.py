from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Bool, Dice, Text


def nearly_balanced(dice: Dice, size: int) -> Args:
    """A balanced string with stars over it and in it, and often a flaw or two."""
    marks: list[str] = []
    for _ in range(1 + size // 2):
        at = dice.randint(0, len(marks))
        marks[at:at] = dice.choice(("()", "()", "()", "(*", "*)", "*"))
    for _ in range(dice.randint(0, 2)):
        a, b = dice.ints(2, 0, len(marks) - 1)
        if dice.chance(0.5):
            marks[a], marks[b] = marks[b], marks[a]
        else:
            marks.insert(a, dice.choice("()"))
    return ("".join(marks),)


def unclosable(dice: Dice, size: int) -> Args:
    """The stars can be read in countless ways, and the flaw comes after them all."""
    fifth = size // 5
    return (("(" * fifth + "*" * 2 * fifth + "()" * fifth)[: size - 1] + "(",)


KATA = Kata(
    number=678,
    title="Valid Parenthesis String",
    difficulty="medium",
    pattern="greedy",
    statement="""
        s is made of "(", ")" and "*". You may turn each star into "(", into ")" or into
        nothing, and each star is chosen separately.

        Return True if the result can be balanced: its brackets can all be put in pairs,
        each with a "(" somewhere to the left of its ")". The empty string is balanced.
    """,
    entry=Method(
        "checkValidString", s=Text(1, 100, Alphabet('"(", ")" and "*"', "()*")), returns=Bool()
    ),
    examples=[
        Case("((*)*", gives=True, why="One star closes a bracket, and the other is dropped."),
        Case("*)*(", gives=False, why="Nothing comes after the last bracket to close it."),
    ],
    cases=[
        Case("*", gives=True, why="a lone star"),
        Case("(", gives=False, why="a lone opening bracket"),
        Case(")", gives=False, why="a lone closing bracket"),
        Case(")(", gives=False, why="a pair in the wrong order"),
        Case("*(", gives=False, why="a star too early to close"),
        Case(")*", gives=False, why="a star too late to open"),
        Case("*)(*", gives=True, why="one star opens and another closes"),
        Case("(*)(", gives=False, why="a spare star before an unclosed bracket"),
        Case("(*()", gives=True, why="a star must close the outer bracket"),
        Case("(" * 50 + ")" * 50, gives=True, why="the deepest nesting"),
        Case("(" * 51 + ")" * 49, gives=False, why="deep nesting that is left open"),
    ],
    generate=nearly_balanced,
    max_random_size=16,
    worst=[
        Worst("a long string with many stars", unclosable, 100),
        Worst("nothing but stars", lambda d, n: ("*" * n,), 100),
        Worst("as many stars as brackets", lambda d, n: ("(" * (n // 2) + "*" * (n // 2),), 60),
    ],
    growth=Growth("the length of s", "n", beyond=400),
    target="O(n) time and O(1) space, for n characters",
    approaches=["brute_force", "memoised", "two_stacks", "range_of_open"],
    techniques={
        "memoised": ["dynamic programming"],
        "two_stacks": ["stack"],
        "range_of_open": ["greedy"],
    },
    ordinary="range_of_open",
    follow_ups=[
        FollowUp(
            "How would you return one balanced string?",
            """Use the two stacks of indices. A star that is popped for a ")" becomes "(", a
            star that is paired with a leftover "(" becomes ")", and every other star is
            dropped.""",
        ),
        FollowUp(
            "What if a star must be a bracket, and cannot be dropped?",
            """The possible counts then go up in twos. Refuse a string of odd length, and keep
            the same range: when fewest would go to -1, the lowest count still possible is
            1.""",
        ),
        FollowUp(
            "Can you do it with two plain scans?",
            """Scan from the left with every star as "(", and from the right with every star as
            ")". The string can be balanced exactly when neither scan meets a bracket that it
            cannot match.""",
        ),
    ],
    related={
        "valid_parentheses": "several kinds of bracket, and no stars",
        "generate_parentheses": "builds strings by the same count of open brackets",
    },
    hints=Hints(
        signals="""
            With one kind of bracket, all that matters about the past is how many are still
            open. A star makes that number uncertain, and only a yes or no is wanted.
        """,
        brute_force="""
            Try all three readings of each star. That is 3ᵏ strings for k stars, or O(n²) steps
            for n characters if you remember each position and open count.
        """,
        insight="""
            You need not decide what a star is. The open counts that are possible at any point
            form a range with no gaps, so its two ends describe them all.
        """,
        invariant="""
            After each character, every count from fewest to most can be had by some reading
            that never closed a bracket which was not open.
        """,
        outline="""
            fewest = most = 0
            for each character:
                "(" raises both, and ")" lowers both
                a star lowers fewest and raises most
                if most is below 0, answer no
                keep fewest from going below 0
            answer whether fewest is 0
        """,
        trap="""
            A negative count is not credit for later. In "*(", the star cannot close a bracket
            that has not been opened yet.
        """,
    ),
)
