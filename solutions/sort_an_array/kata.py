from harness.generators.long_lists import NEARLY_EQUAL, RISING, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Request
from harness.shapes import Int, List

BOUND = MOST = 5 * 10**4
NUMS = List(Int(-BOUND, BOUND), 1, MOST)

KATA = Kata(
    number=912,
    title="Sort an Array",
    difficulty="medium",
    pattern="arrays and strings",
    statement="""
        Return the items of nums in order from smallest to largest, with every repeat kept. You
        may rearrange nums itself and return it.

        Write the sort yourself, without sorted or list.sort. Aim for O(n log n) time, for n
        items, with as little extra space as you can.
    """,
    entry=Method("sortArray", nums=NUMS, returns=List(Int())),
    examples=[
        Case([7, -2, 9, 4], gives=[-2, 4, 7, 9]),
        Case([6, 3, 6, 0, 3], gives=[0, 3, 3, 6, 6], why="Both copies of 3 and of 6 stay."),
    ],
    cases=[
        Case([0], gives=[0], why="one item"),
        Case([2, 1], gives=[1, 2], why="two items, out of order"),
        Case([5, 5, 5], gives=[5, 5, 5], why="equal items"),
        Case([1, 2, 3, 4, 5], gives=[1, 2, 3, 4, 5], why="already in order"),
        Case([5, 4, 3, 2, 1], gives=[1, 2, 3, 4, 5], why="in the opposite order"),
        Case([-1, -30, -4], gives=[-30, -4, -1], why="only negative numbers"),
        Case([100, 9, 10, -100], gives=[-100, 9, 10, 100], why="numbers of different lengths"),
        Case([BOUND, 0, -BOUND, BOUND], gives=[-BOUND, 0, BOUND, BOUND], why="both bounds"),
    ],
    # A counting sort may go through the whole range of values for each case.
    random_cases=120,
    worst=[
        *long_lists(NUMS, SCATTERED, size=30_000),
        *long_lists(NUMS, RISING),
        *long_lists(NUMS, NEARLY_EQUAL, size=20_000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n log n) time and O(n) space or less, for n items",
    approaches=["brute_force", "merge_sort", "quicksort", "heapsort", "counting_sort"],
    techniques={
        "merge_sort": ["divide and conquer", "sorting"],
        "quicksort": ["divide and conquer", "sorting"],
        "heapsort": ["heap", "sorting"],
        "counting_sort": ["sorting"],
    },
    requests=[Request("uses_the_built_in", ["sorted()", "_.sort()"], min_items=1000)],
    follow_ups=[
        FollowUp(
            "Which sort would you choose, and when?",
            """Merge sort if equal items must keep their order, or for a linked list. Heapsort for
            a sure O(n log n) with O(1) space. Quicksort for speed in place, on average. Counting
            sort for whole numbers in a narrow range.""",
        ),
        FollowUp(
            "Can any sort beat O(n log n)?",
            """Not by comparisons alone. There are n! orders, and a comparison at best halves
            those that remain, so about n log n are needed. Counting sort reads the values
            instead. Radix sort does that one digit at a time, lowest first, for wider ranges.""",
        ),
        FollowUp(
            "What if the data does not fit in memory?",
            """Sort pieces that do fit, and write each to a file. Then merge the files, with a heap
            that holds the next item of each. This is an external merge sort.""",
        ),
    ],
    related={
        "merge_two_sorted_lists": "the merge step alone, on linked lists",
        "merge_k_sorted_lists": "the same rounds of merging, from longer runs",
        "top_k_frequent_elements": "when only a part of the order is needed",
    },
    ordinary="merge_sort",
    hints=Hints(
        signals="""
            50,000 items rule out comparing every pair. The list may be in order already, or
            full of repeats, and O(n log n) must hold then too. Where could a log n come
            from?
        """,
        brute_force="""
            Slide each item back past the larger ones before it. An item moves one place at a
            time, so 50,000 items can take over a billion moves.
        """,
        insight="""
            Two sorted lists can be joined into one in a single pass, since the smallest
            item left is always at the front of one of them. And a list of one item is
            sorted. So split in half, sort each half and join them. This is merge sort, a
            case of divide and conquer.
        """,
        invariant="""
            While you join two sorted halves, the output is in order, and nothing in it is larger
            than an item that still waits in either half.
        """,
        outline="""
            if the list has one item: return it
            sort its left half and its right half in this same way
            while both halves have items waiting:
                move the smaller of their two front items to the output
            add whatever is left of either half
        """,
        trap="""
            When one half runs out, the other still has items. If you choose quicksort instead,
            a pivot from the end takes O(n²) on sorted input, and so does sending every equal
            item to one side when most are equal.
        """,
    ),
)
