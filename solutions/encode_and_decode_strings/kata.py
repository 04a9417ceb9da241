from string import digits

from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Request,
    RoundTrip,
    Worst,
)
from harness.shapes import LATIN_1, Dice, List, Text

MOST = LONGEST = 200
STRS = List(Text(0, LONGEST, LATIN_1), 1, MOST)
EVERY = "".join(map(chr, range(256)))
MARKS = "#,:;|/\\$ \"'\0\n"


def like_an_encoding(dice: Dice, size: int) -> Args:
    """Half of the lists are made of what encodings are made of: digits and a mark or two."""
    if dice.chance(0.5):
        return (STRS.random(dice, size),)
    letters = "a" + dice.text(2, "0123") + 2 * dice.choice(MARKS) + dice.choice("\\/" + MARKS)
    lengths = dice.ints(dice.randint(1, 1 + size // 2), 0, dice.choice((2, size, 2 * size)))
    return ([dice.text(length, letters) for length in lengths],)


def full_strings(dice: Dice, size: int) -> Args:
    return ([dice.text(LONGEST, EVERY) for _ in range(size)],)


def long_repeats(dice: Dice, size: int) -> Args:
    halves = [character * (LONGEST // 2) for character in dice.shuffled(list(EVERY))]
    return ([first + second for first, second in zip(halves[::2], halves[1::2])][:size],)


KATA = Kata(
    number=271,
    title="Encode and Decode Strings",
    difficulty="medium",
    pattern="hashing",
    statement="""
        Write two methods. encode packs a list of strings into a single string, in a format
        of your choice. decode takes that string and gives back the list: the same strings
        in the same order.

        A string may be empty, and may hold any character with a code from 0 to 255. The
        packed string is all that decode gets: it runs in a fresh copy of your code, so
        nothing that encode stores will reach it.

        Design the format yourself, without json, pickle, repr or eval.
    """,
    entry=RoundTrip(
        ["Codec", "Solution"], Method("encode", strs=STRS, returns=Text()), "decode", "s"
    ),
    examples=[
        Case(["red", "fox"], gives=["red", "fox"], why="decode(encode(strs)) is strs again."),
        Case(["a,b", "", "4#"], gives=["a,b", "", "4#"], why="Marks, digits and gaps survive."),
    ],
    cases=[
        Case([""], why="one empty string"),
        Case(["", ""], why="only empty strings"),
        Case(["", "a", ""], why="empty strings at both ends"),
        Case(["b", "a", "b"], why="repeats, out of order"),
        Case([" a ", "\n", "\t"], why="white space at the edges"),
        Case(["7", "42", digits], why="strings of digits"),
        Case(["1#a", "2:bc", "0/", "3"], why="strings that look encoded already"),
        Case(["\\", "\\\\", "/", "//", "\\n"], why="strings that end in an escape character"),
        Case(["\xe9\xff", "\x80", "a"], why="characters that take two bytes in UTF-8"),
        Case(["a" * 9, "b" * 10, "c" * 11], why="lengths of one digit and of two"),
        Case(["a" * 99, "b" * 100, "c" * LONGEST], why="lengths of two digits and of three"),
        Case([EVERY[:128], EVERY[128:]], why="every character"),
        Case(list(EVERY[:128]), why="each ASCII character alone"),
        *(Case([word], why="a word for nothing") for word in ("None", "null", "empty", "[]")),
    ],
    generate=like_an_encoding,
    max_random_size=24,
    worst=[
        Worst("many strings of the greatest length", full_strings, MOST),
        Worst("strings of every length", lambda d, n: (["1" * i for i in range(n)],), MOST),
        Worst("long stretches of one character", long_repeats, len(EVERY) // 2),
    ],
    echoes=[
        Case(["a", "b"], why="the encoding of two strings, as one string"),
        Case([""], why="the encoding of an empty string, as a string"),
        # These bring out whatever stands in for a character. They are short, so that an
        # encoding several times as long is still a legal string.
        *(
            Case([EVERY[start : start + 16]], why="the encoding of a string, as a string")
            for start in range(0, len(EVERY), 16)
        ),
    ],
    growth=Growth("the number of strings", "n"),
    target="O(n k) time and O(n k) space, for n strings of up to k characters",
    approaches=["escaping", "fixed_width", "length_first"],
    techniques={
        "escaping": ["arrays and strings"],
        "fixed_width": ["arrays and strings"],
        "length_first": ["arrays and strings"],
    },
    # repr() alone is not listed, as people print it to see what they have encoded. Code that
    # encodes with it is caught where it decodes.
    requests=[Request("borrows_a_format", ["dumps()", "loads()", "eval()", "literal_eval()"])],
    follow_ups=[
        FollowUp(
            "Why not join with a character that never occurs?",
            """That works only while the promise holds, and it breaks once an encoded string is
            put in a list and encoded again. A length prefix assumes nothing about the contents.""",
        ),
        FollowUp(
            "What changes if the strings go over a network as bytes?",
            """Encode each as UTF-8 and write its length in bytes, as one character can take
            several. Use a fixed header, say four bytes. The receiver buffers until it has a
            header, and then until it has that many bytes.""",
        ),
        FollowUp(
            "What if you must start sending a string before you know its length?",
            """Send it in chunks, each with its own length, and end it with a chunk of length 0.
            Or use a separator with escaping, which needs no length at all.""",
        ),
    ],
    related={
        "serialize_and_deserialize_binary_tree": "a format with only one reading, for a tree",
        "group_anagrams": "keys that must not run their parts together",
    },
    ordinary="length_first",
    hints=Hints(
        signals="""
            Joining is easy. The task is to find the boundaries again, when any character
            that you might mark them with can also be a part of a string.
        """,
        brute_force="""
            Join with a separator and split on it. That is quick, but it holds only until a
            string has the separator in it, and a longer separator just puts that off.
        """,
        insight="""
            If the decoder is told beforehand how long a string is, it can take that many
            characters without looking at what they are.
        """,
        invariant="""
            Each round of decoding starts on the first digit of a length, so the next mark
            is one that you wrote, and not a part of a string.
        """,
        outline="""
            encode: for each string, write its length, a mark, and the string
            decode: until the text is used up:
                read digits up to the next mark
                take that many characters after the mark
                go on from just past them
        """,
        trap="""
            A length can have up to three digits, and the string after it can begin with
            digits or with your mark. Try ["12", "", "#"].
        """,
    ),
)
