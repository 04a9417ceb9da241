from harness.generators.long_lists import (
    FEW_VALUES,
    SCATTERED,
    long_lists,
)
from harness.problem import (
    Args,
    Case,
    FirstK,
    FollowUp,
    Growth,
    Hints,
    Kata,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

BOUND = 100
NUMS = List(Int(-BOUND, BOUND), 1, 3 * 10**4, ascending=True)


def in_runs(dice: Dice, size: int) -> Args:
    values = NUMS.random(dice, size)
    return ([value for value in values for _ in range(dice.choice((1, 1, 1, 2, 3)))],)


KATA = Kata(
    number=26,
    title="Remove Duplicates from Sorted Array",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        nums is sorted, smallest first. Say that it has k different values. Change nums itself
        so that its first k positions hold those values, once each and still in order, and
        return k.

        It does not matter what comes after them, or how long nums is at the end.
    """,
    entry=FirstK("removeDuplicates", nums=NUMS, changes="nums", keeps=List(Int())),
    examples=[
        Case([2, 2, 5, 7, 7, 7], gives=[2, 5, 7], why="Return 3, with these three first."),
        Case([-3, 4], gives=[-3, 4], why="Return 2: nothing repeats."),
    ],
    cases=[
        Case([0], gives=[0], why="one item"),
        Case([6, 6], gives=[6], why="one pair"),
        Case([6, 6, 6, 6, 6], gives=[6], why="one value"),
        Case([1, 1, 1, 4], gives=[1, 4], why="a single item last"),
        Case([1, 4, 4, 4], gives=[1, 4], why="a single item first"),
        Case([-1, -1, 0, 0, 8], gives=[-1, 0, 8], why="-1 and 0"),
        Case([-BOUND, -BOUND, BOUND, BOUND], gives=[-BOUND, BOUND], why="both bounds"),
        Case(list(range(-BOUND, BOUND + 1)), why="every value once"),
    ],
    generate=in_runs,
    worst=[*long_lists(NUMS, SCATTERED, size=7_000), *long_lists(NUMS, FEW_VALUES, size=3_000)],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sorted_set", "reader_and_writer"],
    techniques={"sorted_set": ["hashing"], "reader_and_writer": ["two pointers"]},
    ordinary="reader_and_writer",
    follow_ups=[
        FollowUp(
            "What if each value may stay twice?",
            """Keep an item if fewer than two are written, or if it differs from the item two
            places before the writer. For up to m copies, look m places back.""",
        ),
        FollowUp(
            "What if the list is not sorted?",
            """Copies are no longer neighbours, so remember the kept values in a set, for O(n)
            space. If the order may change, you can sort first instead, in O(n log n) time.""",
        ),
    ],
    related={
        "remove_element": "the same loop, with a simpler test",
        "three_sum": "skips repeats in a sorted list in the same way",
    },
    hints=Hints(
        signals="""
            The list is sorted, and only its front is judged. Where are the other copies of an
            item, and how little do you need to remember to spot one?
        """,
        brute_force="""
            Delete every item that equals the one before it. Each deletion shifts the rest of
            the list, which makes O(n²) moves.
        """,
        insight="""
            An item is new exactly when it differs from the last one that you kept. Copy each
            new item to the next free place at the front.
        """,
        invariant="""
            The places before the writing index hold each value read so far, once and in order.
        """,
        outline="""
            write = 1
            for each item after the first:
                if it differs from the item just before write:
                    put it at write, and move write on
            answer write
        """,
        trap="""
            The first item always stays, and has nothing before it: index -1 is the last item.
            Return the number of items kept, which is one more than the last one's index.
        """,
    ),
)
