from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import DIGITS, Alphabet, Dice, Int, Text

MAX_LENGTH = 500
MAX_REVISION = 2**31 - 1
VERSION = Text(1, MAX_LENGTH, Alphabet('digits and "."', DIGITS.letters + "."))


def revisions_of(*versions: str) -> list[str]:
    return ".".join(versions).split(".")


def similar_versions(dice: Dice, size: int) -> Args:
    """Both begin with the same values, and each has its own ending and its own spare zeros."""
    values = dice.choice(((0, 1), (0, 0, 1, 2, 9, 10, 11, 100), (0, *dice.ints(3, 1, 3000))))
    shared = dice.choices(values, k=dice.randint(0, size // 2))

    def version() -> str:
        revisions = shared + dice.choices(values, k=dice.randint(0 if shared else 1, 3))
        return ".".join("0" * dice.choice((0, 0, 0, 1, 2)) + str(value) for value in revisions)

    return version(), version()


def differ_at_the_end(dice: Dice, size: int) -> Args:
    shared = "".join(f"{digit}." for digit in dice.ints((size - 1) // 2, 0, 9))
    return shared + "1", shared + "2"


KATA = Kata(
    number=165,
    title="Compare Version Numbers",
    difficulty="medium",
    pattern="arrays and strings",
    statement="""
        A version is one or more revisions with dots between them. A revision is a whole
        number, which may have zeros in front.

        Compare the revisions of two versions by value, from the left. The first pair that
        differs decides which version is later. A version that runs out of revisions goes on
        with zeros.

        Return 1 if version1 is the later, -1 if version2 is, and 0 if neither is.
    """,
    entry=Method("compareVersion", version1=VERSION, version2=VERSION, returns=Int()),
    rules=[
        Rule("every revision has at least one digit", lambda *both: all(revisions_of(*both))),
        Rule(
            "no revision is above 2^31 - 1",
            lambda *both: max(map(int, revisions_of(*both))) <= MAX_REVISION,
        ),
    ],
    examples=[
        Case("3.9", "3.12", gives=-1, why="9 is less than 12."),
        Case("2.07", "2.7.0", gives=0, why="07 is 7, and the missing revision counts as 0."),
        Case("5.0.1", "5", gives=1, why="The third revisions are 1 and 0."),
    ],
    cases=[
        Case("0", "0", gives=0, why="the shortest versions"),
        Case("7", "2", gives=1, why="revisions that are far apart"),
        Case("1.10", "1.1", gives=1, why="a zero at the end of a revision"),
        Case("10", "1.0", gives=1, why="the same digits, with and without a dot"),
        Case("1", "1.0.0.1", gives=-1, why="the difference comes after several zeros"),
        Case("4.00.000", "4", gives=0, why="extra revisions that are all zero"),
        Case("0.0", "0", gives=0, why="nothing but zeros"),
        Case("0.1", "1", gives=-1, why="the first revision is zero"),
        Case("2", "1.99.99", gives=1, why="the shorter version is the later"),
        Case(
            "1.0", f"0.{MAX_REVISION}", gives=1, why="a small lead, and then the largest revision"
        ),
        Case(
            f"1.{MAX_REVISION - 1}", f"1.{MAX_REVISION}", gives=-1, why="the two largest revisions"
        ),
        Case("0" * 40 + "3", "3", gives=0, why="a long revision with a small value"),
    ],
    generate=similar_versions,
    worst=[
        Worst("two long versions", differ_at_the_end, MAX_LENGTH),
        Worst(
            "a short version and a long one",
            lambda d, n: ("1", "1" + ".0" * ((n - 1) // 2)),
            MAX_LENGTH,
        ),
    ],
    growth=Growth("the length of each version", "n", beyond=20_000),
    target="O(n) time and O(n) space, for n characters in the two versions",
    approaches=["split_at_the_dots", "two_cursors"],
    ordinary="split_at_the_dots",
    techniques={"split_at_the_dots": ["arrays and strings"], "two_cursors": ["two pointers"]},
    follow_ups=[
        FollowUp(
            "Can you use O(1) extra space?",
            """Keep an index into each string, and build one revision from each, digit by
            digit. A string that has run out gives 0.""",
        ),
        FollowUp(
            "What if a revision could be too long for an integer?",
            """Strip its zeros from the front. The longer of two is then the larger, and those
            of one length compare as text.""",
        ),
        FollowUp(
            "How would you sort a list of versions?",
            """As the key, use the list of the revisions as integers, with the zeros at its
            end dropped. Python compares lists from the left, and puts a prefix first.""",
        ),
    ],
    related={
        "verifying_an_alien_dictionary": "the first difference decides there too",
        "merge_strings_alternately": "two inputs of different lengths",
        "string_to_integer_atoi": "reading one number from text",
    },
    hints=Hints(
        signals="""
            A version looks like a decimal fraction, but 3.12 comes after 3.9. What are the
            units that get compared, and what if one side has fewer of them?
        """,
        brute_force="""
            You might compare the two as text, or as floats. Text puts 9 after 12, and a float
            takes only one dot and cannot tell 1.1 from 1.10. The pieces must be compared one
            by one.
        """,
        insight="""
            This is plain work on arrays and strings: split at the dots, and walk both lists
            in step. int deals with zeros in front, and a default of 0 deals with the shorter
            list.
        """,
        invariant="""
            All the revisions to the left are equal in value, so the first difference that you
            meet is final.
        """,
        outline="""
            split both versions at the dots
            for each position, until both lists have run out:
                take the value of each revision there, or 0 if it has none
                if they differ, answer 1 or -1
            answer 0
        """,
        trap="""
            zip stops at the shorter list, and so misses the end of 1.0.1 against 1. Yet the
            longer version need not be the later: try 1.0.0.
        """,
    ),
)
