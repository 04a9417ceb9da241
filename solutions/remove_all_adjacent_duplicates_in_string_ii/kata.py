from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, Text

MAX_LENGTH = 10**5
MAX_K = 10**4


def runs_within_runs(dice: Dice, size: int) -> Args:
    """Runs of about k letters, put into each other so that one removal leads to the next."""
    k = dice.randint(2, min(12, 2 + size // 2))
    letters = dice.choice(("ab", "abc", "xyz", LOWERCASE.letters))
    s = ""
    for letter in dice.text(dice.randint(1, 2 + size // 2), letters):
        at = dice.randint(0, len(s))
        s = s[:at] + letter * dice.choice((1, k - 1, k, k, k, k + 1)) + s[at:]
    return s, k


def long_cascade(dice: Dice, size: int) -> Args:
    half = (LOWERCASE.letters * (1 + size // 52))[: (size - 1) // 2]
    return "q" + half + half[::-1], 2


def runs_just_too_short(dice: Dice, size: int) -> Args:
    k = max(2, size // 10)
    return ("z" * k + ("a" * (k - 1) + "b" * (k - 1)) * 10)[:size], k


KATA = Kata(
    number=1209,
    title="Remove All Adjacent Duplicates in String II",
    difficulty="medium",
    pattern="stack",
    statement="""
        Wherever s has k equal letters in a row, you can delete those k, and the gap closes up.
        Keep deleting until there is no such place, and return what is left, which may be empty.

        The result is the same in whatever order you make the deletions.
    """,
    entry=Method("removeDuplicates", s=Text(1, MAX_LENGTH), k=Int(2, MAX_K), returns=Text()),
    examples=[
        Case("toonnnop", 3, gives="tp", why='Deleting "nnn" leaves "tooop", and then "ooo" goes.'),
        Case("brrrrr", 2, gives="br", why="Two deletions take four of the five."),
        Case("hello", 3, gives="hello", why="No letter comes three times in a row."),
    ],
    cases=[
        Case("a", 2, gives="a", why="one letter"),
        Case("zz", 2, gives="", why="everything goes"),
        Case("aaaa", 3, gives="a", why="a run that is one too long"),
        Case("aaaaaa", 3, gives="", why="a run that is deleted twice"),
        Case("ababa", 3, gives="ababa", why="enough equal letters, but not in a row"),
        Case("abccba", 2, gives="", why="each deletion leads to the next"),
        Case("abbbacccad", 3, gives="d", why="a run that comes together from three parts"),
        Case("aabbbaa", 3, gives="a", why="two parts that join into more than k"),
        Case("aabb", MAX_K, gives="aabb", why="k is more than the length"),
        Case("a" * 11 + "b" * 12 + "a", 12, gives="", why="a run of over nine letters"),
    ],
    generate=runs_within_runs,
    worst=[
        Worst("a long string in which each deletion leads to another", long_cascade, MAX_LENGTH),
        Worst("a large k, and runs that are just too short", runs_just_too_short, MAX_LENGTH),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n letters",
    approaches=["brute_force", "write_pointer", "stack_of_runs"],
    ordinary="stack_of_runs",
    techniques={"write_pointer": ["two pointers", "stack"], "stack_of_runs": ["stack"]},
    follow_ups=[
        FollowUp(
            "What gets simpler if k is always 2?",
            """No counts are needed. Keep a stack of letters: pop if the new letter equals the top,
            and otherwise push it.""",
        ),
        FollowUp(
            "What if a whole run goes once it has k letters or more?",
            """Then the order matters, so it must be stated. To work from the left, let a run grow
            until a different letter comes or s ends. Pop it then if it is long enough, and only
            after that compare the new letter with the top.""",
        ),
    ],
    related={
        "asteroid_collision": "also has removals that bring new neighbours together",
        "min_stack": "also keeps a summary with each entry",
    },
    hints=Hints(
        signals="""
            One deletion can make another possible, and s can have 100,000 letters. After a
            deletion, how much of the string is any different from before?
        """,
        brute_force="""
            Find k equal letters in a row, cut them out and start again. There can be 50,000
            deletions, each with its own search and its own copy of the string.
        """,
        insight="""
            Read from the left, and only the end of what you have kept can ever change. So keep it
            on a stack. Store each run as a letter and a count, and you need never look back over
            k letters.
        """,
        invariant="""
            The stack spells the answer for the letters read so far. Each count is below k, and
            neighbouring entries have different letters.
        """,
        outline="""
            for each letter:
                if it is the letter on top, add 1 to that count
                otherwise push it with a count of 1
                if the count on top is k, pop
            write out each letter as often as its count says
        """,
        trap="""
            After a deletion, the run before it carries on from its old count, so one counter is
            not enough. And a deletion takes exactly k letters, even from a longer run.
        """,
    ),
)
