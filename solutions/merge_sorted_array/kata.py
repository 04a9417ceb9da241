import re

from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Rule,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

BOUND = 10**9
MOST = 200
VALUE = Int(-BOUND, BOUND)


def padded(first: list[int], second: list[int]) -> Args:
    return sorted(first) + [0] * len(second), len(first), sorted(second), len(second)


def any_split(dice: Dice, size: int) -> Args:
    values = [VALUE.random(dice, size) for _ in range(size + 1)]
    m = dice.randint(0, len(values))
    return padded(values[:m], values[m:])


def interleaved(dice: Dice, size: int) -> Args:
    values = dice.ints(size, -BOUND, BOUND)
    return padded(values[::2], values[1::2])


def assigns_to_the_name(source: str) -> bool:
    return bool(re.search(r"^\s+nums1\s*=[^=]", source, re.MULTILINE))


KATA = Kata(
    number=88,
    title="Merge Sorted Array",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        nums1 starts with m values, sorted smallest first. After them come n zeros, which are
        only spare room. nums2 has n values, also sorted.

        Make nums1 hold all m + n values, sorted. Change nums1 itself and return nothing. Aim
        for O(m + n) time.
    """,
    entry=Method(
        "merge",
        nums1=List(VALUE, 1, MOST),
        m=Int(0, MOST),
        nums2=List(VALUE, 0, MOST, ascending=True),
        n=Int(0, MOST),
        changes="nums1",
    ),
    rules=[
        Rule(
            "len(nums1) is m + n, and len(nums2) is n",
            lambda nums1, m, nums2, n: (len(nums1), len(nums2)) == (m + n, n),
        ),
        Rule(
            "nums1 is m sorted values, and then n zeros",
            lambda nums1, m, nums2, n: nums1 == sorted(nums1[:m]) + [0] * n,
        ),
    ],
    examples=[
        Case([2, 6, 9, 0, 0], 3, [4, 7], 2, gives=[2, 4, 6, 7, 9]),
        Case(
            [-3, 0, 0],
            2,
            [5],
            1,
            gives=[-3, 0, 5],
            why="The first 0 is a value, and the second is room.",
        ),
    ],
    cases=[
        Case(*padded([4], []), gives=[4], why="nums2 is empty"),
        Case(*padded([], [-2, 8]), gives=[-2, 8], why="nums1 is only room"),
        Case(*padded([0], []), gives=[0], why="a 0 that is a value"),
        Case(*padded([7, 8], [1, 2, 3]), gives=[1, 2, 3, 7, 8], why="all of nums2 comes first"),
        Case(*padded([1, 2], [7, 8]), gives=[1, 2, 7, 8], why="all of nums2 comes last"),
        Case(*padded([3, 3], [3, 3]), gives=[3, 3, 3, 3], why="equal values"),
        Case(*padded([-5, -1], [-3]), gives=[-5, -3, -1], why="only negative values"),
        Case(*padded([-1, 0, 0, 2], [0, 1]), why="zeros in both"),
        Case(*padded([-BOUND, BOUND], [-BOUND, BOUND]), why="both bounds"),
    ],
    generate=any_split,
    worst=[Worst("two long lists that interleave", interleaved, MOST)],
    growth=Growth("m + n", "n", beyond=20_000),
    target="O(m + n) time and O(1) space, for m and n values",
    approaches=["append_and_sort", "merge_from_a_copy", "merge_from_the_back"],
    techniques={
        "append_and_sort": ["sorting"],
        "merge_from_a_copy": ["two pointers"],
        "merge_from_the_back": ["two pointers"],
    },
    ordinary="merge_from_the_back",
    source_patterns={"rebinds_the_name": assigns_to_the_name},
    follow_ups=[
        FollowUp(
            "Why can the writer never overwrite an unread value of nums1?",
            """The gap between them is the number of values of nums2 still to be placed. It
            closes only when nums2 is used up, and then the work is done.""",
        ),
        FollowUp(
            "What if there are k sorted lists?",
            """Keep the next value of each in a min-heap, and take the smallest again and
            again. For N values in all, that is O(N log k) time.""",
        ),
    ],
    related={
        "merge_two_sorted_lists": "the same merge, with nodes to relink",
        "merge_k_sorted_lists": "many lists at once",
    },
    hints=Hints(
        signals="""
            Both lists are sorted already, so the smallest and the largest values are easy to
            find. Notice which end of nums1 has the spare room.
        """,
        brute_force="""
            Copy nums2 into the room and sort everything. That ignores the order that you were
            given. Merging from the front is linear, but needs a copy of nums1.
        """,
        insight="""
            Fill nums1 from the back, largest value first. Then you only ever write on spare
            room, or on a value that has already been moved.
        """,
        invariant="""
            All after the writing index is final. The unplaced values are at the front of each
            list, and exactly fill the places up to that index.
        """,
        outline="""
            point at the last value of each list, and at the last place of nums1
            while nums2 has values left:
                write the larger of the two values, or that of nums2 if nums1 has none
                step back in the list that it came from, and step the writer back
        """,
        trap="""
            If nums1 runs out first, the rest of nums2 must still be copied, and index -1 will
            not warn you. A 0 can be a real value: only m says where the room starts.
        """,
    ),
)
