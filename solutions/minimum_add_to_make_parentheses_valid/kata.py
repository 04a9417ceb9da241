from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Dice, Int, Text

MAX_LENGTH = 1000
BRACKETS = Text(1, MAX_LENGTH, Alphabet('the brackets "(" and ")"', "()"))


def brackets(dice: Dice, size: int) -> Args:
    return (dice.text(dice.randint(1, 2 * size + 2), dice.choice(("()", "()", "(()", "())"))),)


def deeply_nested(dice: Dice, size: int) -> Args:
    return ("(" * (size // 2) + ")" * (size - size // 2),)


KATA = Kata(
    number=921,
    title="Minimum Add to Make Parentheses Valid",
    difficulty="medium",
    pattern="stack",
    statement="""
        s is made of round brackets. A string is balanced if its brackets pair up, each "(" with
        a ")" that comes later, and none is left over.

        You may insert brackets of either kind anywhere in s. Return the fewest that make it
        balanced.
    """,
    entry=Method("minAddToMakeValid", s=BRACKETS, returns=Int()),
    examples=[
        Case("(()(", gives=2, why='One way is "(())()".'),
        Case("))()(", gives=3, why='One way is "(())()()".'),
        Case("(())()", gives=0, why="It is balanced already."),
    ],
    cases=[
        Case("(", gives=1, why="one opening bracket"),
        Case(")", gives=1, why="one closing bracket"),
        Case("()", gives=0, why="one pair"),
        Case(")(", gives=2, why="equal numbers, in the wrong order"),
        Case("())(()", gives=2, why="a spare bracket of each kind between pairs"),
        Case("((()))", gives=0, why="nested pairs"),
        Case("(" * MAX_LENGTH, gives=MAX_LENGTH, why="the most opening brackets"),
        Case(")" * MAX_LENGTH, gives=MAX_LENGTH, why="the most closing brackets"),
    ],
    generate=brackets,
    worst=[
        Worst("a long string of deeply nested brackets", deeply_nested, MAX_LENGTH),
        Worst("a long string in no order", lambda d, n: (d.text(n, "()"),), MAX_LENGTH),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(1) space, for n characters",
    approaches=["brute_force", "stack", "two_counts"],
    ordinary="two_counts",
    techniques={"stack": ["stack"], "two_counts": ["greedy", "stack"]},
    follow_ups=[
        FollowUp(
            "How would you return a balanced string, and not just the number?",
            """Put one "(" in front for each closing bracket that found no partner, and one ")" at
            the end for each bracket that is still open.""",
        ),
        FollowUp(
            "Would counting still work with several kinds of bracket?",
            """No. Pairs of different kinds may not cross, so pairing one bracket can spoil others.
            Find the fewest insertions for every substring, from the short to the long, by
            trying each partner for its first bracket. That takes O(n³) time.""",
        ),
    ],
    related={
        "valid_parentheses": "asks only whether any repair is needed",
        "minimum_remove_to_make_valid_parentheses": "repairs by removing, and returns the string",
    },
    hints=Hints(
        signals="""
            Only a number is asked for, and not where the new brackets go. Repair a few strings
            by hand. For which of the old brackets did you have to add one?
        """,
        brute_force="""
            Delete every "()" and repeat until none is left. Each bracket that remains needs one
            insertion. Deep nesting takes a pass over the string for each level.
        """,
        insight="""
            Pair each ")" with the latest open "(", as a stack would. All that such a stack holds
            is "(", so its height is enough. A ")" that finds it empty cannot be helped by
            anything that comes later.
        """,
        invariant="""
            One count is of the "(" that still wait for a partner. The other is of the ")" that
            came when none was waiting, and it never falls.
        """,
        outline="""
            for each bracket:
                "(":  one more is waiting
                ")":  if one is waiting, one fewer is
                      otherwise, one more is stranded
            answer with waiting + stranded
        """,
        trap="""
            The two kinds of spare bracket do not cancel out. ")(" has one of each, and needs two
            insertions.
        """,
    ),
)
