from collections import Counter
from collections.abc import Iterator

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LETTERS, Dice, Text

LONGEST = 10**5
TEXT = Text(1, LONGEST, LETTERS)


def covers(s: str, t: str) -> Iterator[range]:
    """The stretches of s that cover t, for each start the one that ends soonest."""
    owed, missing, start = Counter(t), len(t), 0
    for end, letter in enumerate(s, 1):
        missing -= owed[letter] > 0
        owed[letter] -= 1
        while not missing:
            yield range(start, end)
            owed[s[start]] += 1
            missing += owed[s[start]] > 0
            start += 1


def one_answer(s: str, t: str) -> bool:
    found = list(covers(s, t))
    if not found:
        return True
    best = min(found, key=len)
    answer = s[best.start : best.stop]
    return all(s.startswith(answer, each.start) for each in found if len(each) == len(best))


def mostly_covered(dice: Dice, size: int) -> Args:
    """t is made of letters picked out of s, and sometimes of one more."""
    s = TEXT.random(dice, 2 * size)
    most = len(s) if dice.chance(0.2) else min(len(s), 2 + size // 2)
    letters = dice.sample(s, dice.randint(1, most))
    if dice.chance(0.3):
        extra = dice.choice(letters)
        letters.append(extra.swapcase() if dice.chance(0.3) else extra)
    return s, "".join(dice.shuffled(letters))


def between_two_rare_letters(dice: Dice, size: int) -> Args:
    """Half of s is the answer, and the rare letters come last in t, where they are found late."""
    margin = size // 4
    middle = dice.text(size - 2 * margin - 2, "abcd")
    s = dice.text(margin, "abcd") + "Y" + middle + "Z" + dice.text(margin, "abcd")
    return s, middle[::2] + "YZ"


def best_at_the_end(dice: Dice, size: int) -> Args:
    """Covers abound, but only the last is free of the Z that t does not need."""
    t = dice.text(1 + size // 10, LETTERS.letters.replace("Z", ""))
    before = dice.choices(t, k=size - len(t))
    for index in range(len(before) - 1, -1, -len(t)):
        before[index] = "Z"
    return "".join(before) + t[::-1], t


def all_of_s(dice: Dice, size: int) -> Args:
    s = dice.text(size, "azAZ")
    return s, "".join(sorted(s))


def one_letter_short(dice: Dice, size: int) -> Args:
    half = size // 2
    return "a" * (size - half) + "b" * half, "b" * (half + 1)


def nearly_one_letter(dice: Dice, size: int) -> Args:
    """At full size, t needs more copies than 16 bits can count."""
    return "a" * (size - 1) + "b", "a" * (2 * size // 3) + "b"


KATA = Kata(
    number=76,
    title="Minimum Window Substring",
    difficulty="hard",
    pattern="sliding window",
    statement="""
        An unbroken stretch of s covers t if it has each letter at least as many times as t
        has it. The order does not matter, and other letters may come in between. A capital
        letter is not the same letter as its small one.

        Return the shortest stretch of s that covers t, or "" if none does. If there are
        several shortest ones, they all read the same.
    """,
    entry=Method("minWindow", s=TEXT, t=TEXT, returns=Text()),
    rules=[Rule("the shortest stretches of s that cover t all read the same", one_answer)],
    examples=[
        Case("crossroads", "dr", gives="road", why='"rossroad" covers t too, but is longer.'),
        Case("pepper", "ee", gives="eppe", why="Both copies of e are needed."),
        Case("Anna", "aa", gives="", why="There is only one small a."),
    ],
    cases=[
        Case("Z", "Z", gives="Z", why="one letter each"),
        Case("z", "Z", gives="", why="the same letter in the other case"),
        Case("no", "noon", gives="", why="t is longer than s"),
        Case("stop", "pots", gives="stop", why="all of s, in another order"),
        Case("maze", "em", gives="maze", why="all of s, for the sake of its ends"),
        Case("qqqq", "qq", gives="qq", why="the same answer in several places"),
        Case("xxxy", "xy", gives="xy", why="spare copies at the front"),
        Case("xxxy", "xyy", gives="", why="spare copies of one letter, too few of another"),
        Case("xoooyx", "xy", gives="yx", why="a later cover is shorter"),
        Case("yxooooy", "xy", gives="yx", why="a later cover is longer"),
        Case("bb" + LETTERS.letters, LETTERS.letters[::-1] + "b", why="every letter is needed"),
        Case("o" + "x" * 300 + "y", "x" * 299 + "y", why="hundreds of copies of a letter"),
    ],
    generate=mostly_covered,
    worst=[
        Worst("two long texts with a long answer", between_two_rare_letters, LONGEST),
        Worst("a long text with the answer at its end", best_at_the_end, 2 * 10**4),
        Worst("a long text that is needed whole", all_of_s, LONGEST),
        Worst("a long text that is one letter short", one_letter_short, LONGEST),
        Worst("two long texts that are nearly all one letter", nearly_one_letter, LONGEST),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n + m) time and O(a) space, for n letters in s, m in t and an alphabet of size a",
    approaches=["brute_force", "compare_counts", "latest_copies", "letters_owed"],
    techniques={
        "compare_counts": ["sliding window"],
        "latest_copies": ["sliding window"],
        "letters_owed": ["sliding window"],
    },
    follow_ups=[
        FollowUp(
            "What if s is huge, and few of its letters are in t?",
            """Run the window over only the (index, letter) pairs whose letter is in t, and
            measure its length by the indices. s is still read once, but the left end skips
            everything else.""",
        ),
        FollowUp(
            "What if the stretch may hold nothing but the letters of t, each as often?",
            """Then it is an anagram of t, and as long as t. Slide a window of that fixed
            length, one letter in and one out, and look for a moment when nothing is
            missing.""",
        ),
        FollowUp(
            "What if the letters of t must appear in order?",
            """Counts no longer tell you enough. For each prefix of t, keep the latest start
            from which s so far holds it in order. Each letter of s updates these, longest
            prefix first, and a match of all of t gives a candidate. That takes O(n·m) time and
            O(m) space.""",
        ),
    ],
    related={
        "longest_repeating_character_replacement": "counts in a window, but the longest one wins",
        "valid_anagram": "comparing counts of letters, with no window",
    },
    ordinary="letters_owed",
    hints=Hints(
        signals="""
            You want the shortest unbroken stretch that has enough of each letter, and
            100,000 letters rule out trying them all. Extra letters do no harm, and the
            repeats in t count.
        """,
        brute_force="""
            From each start, tick off the letters of t until none is left. That is O(n²): up to
            five billion steps, as each start counts again what the one before it had counted.
        """,
        insight="""
            If the start moves right, the end of its shortest cover cannot move left. So the
            two ends take turns: the right one moves until t is covered, and the left one
            until it no longer is. Together they make a sliding window.
        """,
        invariant="""
            For each letter, owed is its count in t minus its count in the window, so it is
            negative when there are spares. missing is the sum of the positive ones, and the
            window covers t exactly when missing is 0.
        """,
        outline="""
            owed = the counts of t, missing = the length of t
            for each letter of s:
                take it in; if it was owed, one fewer is missing
                while nothing is missing:
                    note the window if it is the shortest yet
                    let its first letter go; if that is now owed, one more is missing
        """,
        trap="""
            A spare copy is not progress: a third x does not make up for a missing y, and
            losing that x breaks nothing. Also keep "no cover yet" apart from "the cover is
            all of s".
        """,
    ),
)
