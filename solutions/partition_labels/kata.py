from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, Int, List, Text


def drifting(dice: Dice, size: int) -> Args:
    """Each letter keeps to one region, so that there are several parts and chains in them."""
    letters = dice.sample(LOWERCASE.letters, 26)
    pace, spread = dice.randint(2, 4), dice.randint(1, 4)
    length = dice.randint(size, 2 * size + 2)
    return ("".join(letters[(at // pace + dice.randrange(spread)) % 26] for at in range(length)),)


def chained(dice: Dice, size: int) -> Args:
    """Each letter first turns up just before the one before it is seen for the last time."""
    marks = sorted(dice.text(size, LOWERCASE.letters))
    for at in range(1, size - 1, 2):
        marks[at], marks[at + 1] = marks[at + 1], marks[at]
    return ("".join(marks),)


KATA = Kata(
    number=763,
    title="Partition Labels",
    difficulty="medium",
    pattern="greedy",
    statement="""
        Cut s into as many parts as you can, so that no letter is found in more than one
        part. The parts are unbroken stretches, and together they make up all of s.

        Return the lengths of the parts, from left to right.
    """,
    entry=Method("partitionLabels", s=Text(1, 500), returns=List(Int())),
    examples=[
        Case("noonpapery", gives=[4, 3, 1, 1, 1], why="The parts are noon, pap, e, r and y."),
        Case("banner", gives=[1, 1, 2, 1, 1], why="Only the two n's must stay together."),
        Case("xyxzyz", gives=[6], why="The y ties the x's to the z's, so there is no cut."),
    ],
    cases=[
        Case("a", gives=[1], why="one letter"),
        Case("zz", gives=[2], why="one letter twice"),
        Case("abca", gives=[4], why="the two ends match"),
        Case("abbac", gives=[4, 1], why="one letter's stretch lies inside another's"),
        Case("abacbdcde", gives=[8, 1], why="a chain of letters, each reaching further"),
        Case(LOWERCASE.letters[::-1], gives=[1] * 26, why="the most parts there can be"),
        Case("q" * 500, gives=[500], why="the longest part"),
    ],
    generate=drifting,
    worst=[
        Worst("a long string that drifts through the alphabet", chained, 500),
        Worst("a long string in no order", lambda d, n: (d.text(n, LOWERCASE.letters),), 500),
    ],
    growth=Growth("the length of s", "n", beyond=4000),
    target="O(n) time and O(1) space, for n letters from an alphabet of 26",
    approaches=["brute_force", "merge_spans", "furthest_last"],
    techniques={"merge_spans": ["intervals"], "furthest_last": ["greedy"]},
    ordinary="furthest_last",
    follow_ups=[
        FollowUp(
            "Why is it safe to cut at the first chance?",
            """Whether a cut is allowed depends only on the letters to each side of it, and not
            on the other cuts. So making one never spoils another, and the best answer makes
            them all.""",
        ),
        FollowUp(
            "What if the letters arrive one at a time, and you cannot look ahead?",
            """Keep a stack of the parts so far, and each letter's first index. A new letter
            opens a new part. A letter seen before merges every part from the one that holds its
            first index. No part is final until the input ends.""",
        ),
    ],
    related={
        "merge_intervals": "the same task, if each letter is seen as an interval",
        "jump_game_ii": "also acts when the scan catches up with a growing end",
    },
    hints=Hints(
        signals="""
            Once a part has one copy of a letter, it must have them all. Think about what you
            would like to know about a letter at the moment when you first meet it.
        """,
        brute_force="""
            For each place between two letters, test whether the left side and the right side
            share a letter. That reads the whole string for each place.
        """,
        insight="""
            A part must run at least to the last copy of each letter in it. One pass beforehand
            can tell you where each letter's last copy is.
        """,
        invariant="""
            end is the furthest last copy of any letter in the current part. When your index
            equals end, none of those letters comes again.
        """,
        outline="""
            note the last index of each letter
            for each index:
                raise end to the last index of this letter
                if the index is end:
                    record the part's length, and start the next part after it
        """,
        trap="""
            The first letter of a part does not settle where it ends: a letter inside may reach
            further. One that reaches less far must not pull the end back.
        """,
    ),
)
