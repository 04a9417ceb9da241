from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import PRINTABLE, Dice, Int, Text

LONGEST = 5 * 10**4
S = Text(0, LONGEST, PRINTABLE)
EVERY_CHARACTER = PRINTABLE.letters


def with_late_repeats(dice: Dice, size: int) -> Args:
    """Half are drawn from so many characters that long stretches overlap."""
    if dice.chance(0.5):
        return (S.random(dice, size),)
    characters = "".join(dice.sample(EVERY_CHARACTER, dice.randint(2, 2 + size)))
    return (dice.text(dice.randint(size, 2 * size + 1), characters),)


def round_and_round(dice: Dice, size: int) -> Args:
    """Every start has a stretch that is as long as any can be."""
    lap = "".join(dice.shuffled(list(EVERY_CHARACTER)))
    return ((lap * (1 + size // len(lap)))[:size],)


def best_at_the_end(dice: Dice, size: int) -> Args:
    ending = "".join(dice.sample(EVERY_CHARACTER, min(60, size // 2)))
    return (dice.text(size - len(ending), EVERY_CHARACTER[:40]) + ending,)


KATA = Kata(
    number=3,
    title="Longest Substring Without Repeating Characters",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        A substring is an unbroken stretch of s. Among the substrings in which no character
        appears twice, find the longest, and return its length.

        Spaces, digits and punctuation are characters like any other, and a capital letter
        is not the same character as its small one.
    """,
    entry=Method("lengthOfLongestSubstring", s=S, returns=Int()),
    examples=[
        Case("bananas", gives=3, why='"ban" and "nas" tie. "bans" is not unbroken.'),
        Case("a tiTle", gives=7, why="t and T differ, so nothing repeats."),
        Case("", gives=0, why="The only substring is the empty one."),
    ],
    cases=[
        Case(" ", gives=1, why="a space alone"),
        Case("zzz", gives=1, why="one character throughout"),
        Case("noon", gives=2, why="one repeat lies inside another"),
        Case("noons", gives=3, why="the first n is too far back to matter"),
        Case("tetra", gives=4, why="the best stretch starts before a repeat"),
        Case("abcbde", gives=4, why="the repeat is not the first character"),
        Case(" a  b ", gives=2, why="spaces repeat too"),
        Case("aA!{[;~^>", gives=9, why="characters whose codes are 32 or 64 apart"),
        Case(EVERY_CHARACTER, gives=95, why="every character once"),
        Case(EVERY_CHARACTER[:-1] * 2 + "~", gives=95, why="only the end has every character"),
    ],
    generate=with_late_repeats,
    worst=[
        Worst("a long text whose repeats are far apart", round_and_round, 6000),
        Worst("a long text with the best stretch at its end", best_at_the_end, LONGEST),
        Worst("one character many times over", lambda d, n: ("~" * n,), LONGEST),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(a) space, for n characters and an alphabet of size a",
    approaches=["brute_force", "window_set", "last_seen"],
    techniques={"window_set": ["sliding window"], "last_seen": ["sliding window"]},
    follow_ups=[
        FollowUp(
            "There is a loop inside a loop. Why is it not O(n²)?",
            """Each turn of the inner loop moves the left end on, and that end never moves back.
            So the inner loop turns at most n times over the whole run.""",
        ),
        FollowUp(
            "What if repeats are allowed, but at most k different characters?",
            """Keep a count for each character in the window, and delete an entry when it falls
            to 0. Move the left end on while there are more than k entries. It is still O(n)
            time.""",
        ),
        FollowUp(
            "What if the text is a stream that you cannot read again?",
            """Keep each character's latest index, and jump the left end past a repeat. That
            never looks back at the text, so it needs only one entry for each character of the
            alphabet.""",
        ),
    ],
    related={
        "longest_repeating_character_replacement": "the same window, with a budget of changes",
        "minimum_window_substring": "the shortest window instead of the longest",
        "contains_duplicate": "the same use of a set, on the whole list",
    },
    ordinary="window_set",
    hints=Hints(
        signals="""
            The stretch must be unbroken, and one repeat spoils it. If a stretch is spoilt,
            what do you know about those that contain it? And if it is not, about those
            inside it?
        """,
        brute_force="""
            From each start, read on until a character comes up a second time. The next start
            then reads nearly all of those characters again, though you know that they differ.
        """,
        insight="""
            When a new character repeats one in your stretch, every start up to that earlier
            copy is finished for good. What lies after the copy is still free of repeats, so
            you can keep it. The stretch is a sliding window, whose ends only move right.
        """,
        invariant="""
            After each character, the window is the longest stretch without repeats that ends
            on it, and your set holds exactly the window's characters.
        """,
        outline="""
            for each character:
                while it is already in the window:
                    drop the window's first character
                add it to the window
                keep the greatest length so far
        """,
        trap="""
            At a repeat, dropping one character may be too few, and dropping them all too many.
            In "abcbde", the second b must push out a and the first b, but c belongs to the best
            stretch.
        """,
    ),
)
