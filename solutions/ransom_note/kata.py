from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Worst,
)
from harness.shapes import (
    LOWERCASE,
    Bool,
    Dice,
    Text,
)

TEXT = Text(1, 10**5)


def near_miss(dice: Dice, size: int) -> Args:
    """The magazine starts as the note's own letters, and may lose one and gain some."""
    note = TEXT.random(dice, size)
    if dice.chance(0.2):
        return note, TEXT.random(dice, size)
    kept = dice.shuffled(list(note))[dice.randint(0, 1) :]
    spare = dice.text(dice.randint(0 if kept else 1, 3), TEXT.letters(dice))
    return note, "".join(dice.shuffled([*kept, *spare]))


def just_enough(dice: Dice, size: int) -> Args:
    note = dice.text(size, LOWERCASE.letters)
    return note, "".join(dice.shuffled(list(note)))


def one_short(dice: Dice, size: int) -> Args:
    note = dice.text(size // 10, "abcdefg")
    return note + "zz", dice.text(size - 1, "abcdefgh") + "z"


KATA = Kata(
    number=383,
    title="Ransom Note",
    difficulty="easy",
    pattern="hashing",
    statement="""
        You want to spell out ransomNote with letters cut from magazine. You may take them in
        any order, but a letter that you cut out can be used only once.

        Return True if magazine has enough letters for that, and False otherwise.
    """,
    entry=Method("canConstruct", ransomNote=TEXT, magazine=TEXT, returns=Bool()),
    examples=[
        Case("note", "stone", gives=True, why="The s is left over."),
        Case("toot", "robot", gives=False, why="It needs a second t."),
    ],
    cases=[
        Case("z", "z", gives=True, why="one letter"),
        Case("z", "y", gives=False, why="a missing letter"),
        Case("ab", "ba", gives=True, why="another order"),
        Case("zz", "z", gives=False, why="a note longer than the magazine"),
        Case("z", "zzz", gives=True, why="spare copies"),
        Case("aab", "abb", gives=False, why="the same letters in other numbers"),
        Case("ac", "abc", gives=True, why="a spare letter in between"),
        Case(LOWERCASE.letters, LOWERCASE.letters[::-1], gives=True, why="every letter"),
        Case("k" * 257, "k" * 256 + "j", gives=False, why="one short of many copies"),
    ],
    generate=near_miss,
    worst=[
        Worst("a long note with no letter to spare", just_enough, 6_000),
        Worst("a long magazine", one_short, 15_000),
    ],
    growth=Growth("the length of each string", "n"),
    target="O(n + m) time and O(1) space, for strings of n and m letters",
    approaches=["brute_force", "sorting", "two_counters", "letter_stock"],
    techniques={"sorting": ["sorting"], "two_counters": ["hashing"], "letter_stock": ["hashing"]},
    ordinary="letter_stock",
    follow_ups=[
        FollowUp(
            "What if the magazine is huge and the note is short?",
            """Count the note instead, and keep a total of the letters still needed. Read the
            magazine one letter at a time, and stop as soon as that total reaches 0.""",
        ),
        FollowUp(
            "What if many notes are tested against one magazine?",
            """Count the magazine once. For each note, count its letters and compare them with
            the stored counts, without changing those. A note then costs only its own length.""",
        ),
    ],
    related={
        "valid_anagram": "the counts must be equal, with nothing to spare",
        "minimum_window_substring": "the shortest stretch of the magazine that is enough",
    },
    hints=Hints(
        signals="""
            The order of the letters does not matter, and there are only 26 kinds. Each can
            be cut out just once, so finding an "e" in the magazine is not enough for a note
            with two.
        """,
        brute_force="""
            For each letter of the note, search the magazine for a copy and cross it out. Each
            search may read the whole magazine again.
        """,
        insight="""
            One copy of a letter is as good as another. Count how many of each the magazine
            has, and a search becomes one look-up. A hash map holds the counts.
        """,
        invariant="""
            Each letter's count is its copies in the magazine, less those that the note has used
            so far.
        """,
        outline="""
            count the letters of the magazine
            for each letter of the note:
                if none is left: answer False
                take one away
            answer True
        """,
        trap="""
            That a letter is there is not enough: it has to be there often enough. Spare letters
            in the magazine do no harm.
        """,
    ),
)
