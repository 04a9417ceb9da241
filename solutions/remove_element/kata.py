from harness.generators.arguments import with_member
from harness.problem import (
    Args,
    Case,
    FirstK,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
    Unordered,
)

MOST = 100
HIGHEST = 50
NUMS = List(Int(0, HIGHEST), 0, MOST)
VAL = Int(0, 100)


def half_unwanted(dice: Dice, size: int) -> Args:
    return dice.shuffled([7] * (size // 2) + dice.ints(size - size // 2, 0, HIGHEST)), 7


KATA = Kata(
    number=27,
    title="Remove Element",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        Say that k of the items of nums are not equal to val. Change nums itself so that those
        items fill its first k positions, in any order, and return k.

        It does not matter what comes after them, or how long nums is at the end.
    """,
    entry=FirstK("removeElement", nums=NUMS, val=VAL, changes="nums", keeps=Unordered(Int())),
    examples=[
        Case(
            [6, 1, 6, 8, 1],
            6,
            gives=[1, 8, 1],
            why="Return 3, with these three first, in any order.",
        ),
        Case([4, 4], 4, gives=[], why="Return 0: nothing is kept."),
    ],
    cases=[
        Case([], 3, gives=[], why="an empty list"),
        Case([5], 5, gives=[], why="one item, which goes"),
        Case([5], 2, gives=[5], why="one item, which stays"),
        Case([9, 9, 9, 1], 9, gives=[1], why="copies side by side"),
        Case([1, 9, 9], 9, gives=[1], why="copies at the end"),
        Case([9, 1, 9], 9, gives=[1], why="a copy at each end"),
        Case([1, *[9] * 8, 2], 9, gives=[1, 2], why="a long run of copies"),
        Case([0, 3, 0, 2], 0, gives=[3, 2], why="0 goes"),
        Case([3, 0, 0], 3, gives=[0, 0], why="0 stays"),
        Case([HIGHEST, 0], 100, gives=[HIGHEST, 0], why="val is above every item"),
        Case([HIGHEST] * MOST, HIGHEST, gives=[], why="a full list, all of which goes"),
    ],
    generate=with_member(NUMS, VAL),
    worst=[Worst("a long list, half of which goes", half_unwanted, MOST)],
    growth=Growth("the length of nums", "n", beyond=20_000),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "swap_with_last", "reader_and_writer"],
    techniques={"swap_with_last": ["two pointers"], "reader_and_writer": ["two pointers"]},
    ordinary="reader_and_writer",
    follow_ups=[
        FollowUp(
            "What if val is rare, and writing is costly?",
            """Overwrite each copy of val with the last item that is still in play, and shorten
            the range by one. That makes one write for each item removed, but changes the
            order.""",
        ),
        FollowUp(
            "How would you move every 0 to the end, keeping the order of the rest?",
            """Run the same reader and writer with 0 as val, and swap instead of copying. The
            zeros collect between the two pointers, and end up at the back.""",
        ),
    ],
    related={
        "remove_duplicates_from_sorted_array": "the same loop, with another test for what stays",
        "sort_colors": "a split into three groups",
    },
    hints=Hints(
        signals="""
            Only the front of the list is judged, and the rest may hold anything. So does
            anything really have to be deleted?
        """,
        brute_force="""
            Delete each copy of val where it stands. Every deletion shifts all the later items,
            which makes O(n²) moves.
        """,
        insight="""
            Think of keeping, not of removing. One index reads every item, and another marks the
            next free place at the front.
        """,
        invariant="""
            The items before the writing index are exactly the good ones read so far. The writer
            is never ahead of the reader.
        """,
        outline="""
            write = 0
            for each item:
                if it is not val:
                    put it at write, and move write on
            answer write
        """,
        trap="""
            Deleting from a list while you loop over it skips the item that slides into the gap.
            And `nums = [...]` makes a new list, which the caller never sees.
        """,
    ),
)
