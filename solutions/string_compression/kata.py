from string import punctuation

from harness.problem import Args, Case, FirstK, FollowUp, Growth, Hints, Kata, Request, Worst
from harness.shapes import ALPHANUMERIC, Alphabet, Char, Dice, List, Text

MAX_LENGTH = 2000
CHARACTER = Char(
    Alphabet("English letters, digits and symbols", ALPHANUMERIC.letters + punctuation)
)


def runs(dice: Dice, size: int) -> Args:
    """Few characters, so that they come back in later runs. Some are digits, as counts are."""
    letters = dice.choice(("abc", "a12", "012", CHARACTER.letters(dice) + "b"))
    lengths = (1, 1, 2, 3, size, size + 4 if size > 4 else 1)
    count = dice.randint(1, min(8, 1 + size // 2))
    return (list("".join(dice.choice(letters) * dice.choice(lengths) for _ in range(count))),)


KATA = Kata(
    number=443,
    title="String Compression",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        A run is a stretch of equal characters that cannot be made longer. To compress chars,
        write the character of each run, followed by the length of the run if that is above 1.
        Each digit of a length is an item of its own, as a string.

        Change chars itself so that it starts with the compressed form, and return the length
        of that form. It does not matter what comes after it. Use only a constant amount of
        extra space.
    """,
    entry=FirstK(
        "compress", chars=List(CHARACTER, 1, MAX_LENGTH), changes="chars", keeps=List(Text())
    ),
    examples=[
        Case(list("xxxyzz"), gives=list("x3yz2"), why="Return 5. The lone y gets no count."),
        Case(
            list("oo-oo"), gives=list("o2-o2"), why="Return 5. Each run of o is counted by itself."
        ),
        Case(list("w" * 13), gives=list("w13"), why="Return 3. The count takes two items."),
    ],
    cases=[
        Case(["z"], gives=["z"], why="one character"),
        Case(list("aa"), gives=list("a2"), why="the shortest run with a count"),
        Case(list("abc"), gives=list("abc"), why="nothing repeats"),
        Case(list("aaab"), gives=list("a3b"), why="a lone character at the end"),
        Case(list("aAA"), gives=list("aA2"), why="the two cases of a letter"),
        Case(list("aa2"), gives=list("a22"), why="a count equals the next character"),
        Case(list("22333"), gives=list("2233"), why="each count equals its own character"),
        Case(list("a" * 9), gives=list("a9"), why="the largest count of one digit"),
        Case(list("a" * 10 + "bb"), gives=list("a10b2"), why="the smallest count of two digits"),
        Case(list("#" * 11), gives=list("#11"), why="a count made of ones"),
        Case(
            list("a" * 99 + "b" * 100), gives=list("a99b100"), why="counts of two and three digits"
        ),
        Case(list("a" * 123 + "b"), gives=list("a123b"), why="a count of three different digits"),
        Case(list("a" * 1000), gives=list("a1000"), why="the smallest count of four digits"),
    ],
    generate=runs,
    max_random_size=24,
    worst=[
        Worst("a long list of short runs", lambda d, n: (d.choices("ab1", k=n),), MAX_LENGTH),
        Worst("one very long run", lambda d, n: (["a"] * n,), MAX_LENGTH),
    ],
    growth=Growth("the length of chars", "n", beyond=20_000),
    target="O(n) time and O(1) space, for n characters",
    approaches=["build_and_copy", "reader_and_writer"],
    ordinary="reader_and_writer",
    techniques={"build_and_copy": ["arrays and strings"], "reader_and_writer": ["two pointers"]},
    requests=[
        Request(
            "builds_a_copy",
            ["_[:] = _", "_.join()", "_.copy()"],
            min_items=1000,
            ignored_by=["build_and_copy"],
        )
    ],
    follow_ups=[
        FollowUp(
            "Why can the writing never spoil what is unread?",
            """A run of 1 takes one item. A run of k above 1 takes one item and the digits of
            k, which is never more than k. And a run is read to its end before it is written.""",
        ),
        FollowUp(
            "Can the original always be recovered?",
            """Not if it may hold digits: a22 could be 22 copies of a, or two of them and then
            a 2. A real format needs an escape, or counts of a fixed width.""",
        ),
        FollowUp(
            "How would you write a count without str?",
            """Take its digits off with divmod by 10, and write them as they come, lowest
            first. Then reverse that short stretch of chars.""",
        ),
    ],
    related={
        "remove_duplicates_from_sorted_array": "keeps one item of each run, with no count",
        "move_zeroes": "also writes behind the place where it reads",
        "decode_string": "expands counts back into text",
        "encode_and_decode_strings": "a format that can always be read back",
    },
    hints=Hints(
        signals="""
            The answer must go into the list that you are still reading. Can the compressed
            form of a run ever be longer than the run?
        """,
        brute_force="""
            Build the compressed form in a second list, and copy it back. That takes linear
            time, but also linear space, which the statement rules out.
        """,
        insight="""
            Use two pointers: one reads to the end of a run, and the other then writes its
            character and count. The writer never overtakes the reader, so nothing unread is
            lost.
        """,
        invariant="""
            The items before the writer are the compressed form of everything before the
            reader, and the reader is at the start of a run.
        """,
        outline="""
            read = write = 0
            while there is something left to read:
                note the character, and move read to the end of its run
                write the character
                if the run is longer than 1, write each digit of its length
            answer write
        """,
        trap="""
            A count of 12 is two items, and a count of 1 is none. The last run has no
            different character after it to announce its end.
        """,
    ),
)
