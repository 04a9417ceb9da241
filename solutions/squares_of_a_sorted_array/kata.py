from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Int, List

MAX_VALUE = 10**4
MAX_LENGTH = 10**4
NUMS = List(Int(-MAX_VALUE, MAX_VALUE), 1, MAX_LENGTH, ascending=True)

KATA = Kata(
    number=977,
    title="Squares of a Sorted Array",
    difficulty="easy",
    pattern="two pointers",
    statement="""
        The items of nums are in order, smallest first. Some may be negative, and some may be
        equal. Return a list of the square of each item, also in order, smallest first.

        Once that works, try to do it in O(n) time, without a call to a sort.
    """,
    entry=Method("sortedSquares", nums=NUMS, returns=List(Int())),
    examples=[
        Case([-6, -2, 1, 5], gives=[1, 4, 25, 36], why="The smallest item has the largest square."),
        Case([-3, 0, 3, 8], gives=[0, 9, 9, 64], why="Equal squares are all kept."),
    ],
    cases=[
        Case([0], gives=[0], why="only a zero"),
        Case([-5], gives=[25], why="one negative item"),
        Case([1, 2, 7], gives=[1, 4, 49], why="only positive items"),
        Case([-7, -2, -1], gives=[1, 4, 49], why="only negative items"),
        Case([-4, -1, 0], gives=[0, 1, 16], why="a zero at the end"),
        Case([-2, -2, 2, 2], gives=[4, 4, 4, 4], why="all the squares are equal"),
        Case([-9, -8, -7, 1], gives=[1, 49, 64, 81], why="one small positive item"),
        Case([-1, 7, 8, 9], gives=[1, 49, 64, 81], why="one small negative item"),
        Case([-MAX_VALUE, 0, MAX_VALUE], gives=[0, 10**8, 10**8], why="both bounds"),
    ],
    worst=[
        *long_lists(NUMS, SCATTERED._replace(why="a long list of both signs")),
        Worst("a long list of negative items", lambda d, n: ([*range(-n, 0)],), MAX_LENGTH),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space besides the answer, for n items",
    approaches=["square_and_sort", "from_the_middle", "from_the_ends"],
    ordinary="from_the_ends",
    techniques={
        "square_and_sort": ["sorting"],
        "from_the_middle": ["two pointers"],
        "from_the_ends": ["two pointers"],
    },
    requests=[
        Request("sorts", ["sorted()", "_.sort()"], min_items=1000, ignored_by=["square_and_sort"])
    ],
    follow_ups=[
        FollowUp(
            "What if each item x becomes a · x² + b · x + c?",
            """If a is positive, the largest result is still at one of the ends. If it is
            negative, the smallest is, so fill the answer from the front. If it is 0, either
            way works.""",
        ),
        FollowUp(
            "How would you find only the k smallest squares?",
            """Find where the sign changes with a binary search, and merge outwards from there
            for k steps. That takes O(log n + k) time.""",
        ),
    ],
    related={
        "merge_sorted_array": "also merges two runs, largest first",
        "two_sum_ii_input_array_is_sorted": "also settles one end at each step",
    },
    hints=Hints(
        signals="""
            The input is already in order, and squaring upsets that only for the negative items.
            Without reading the whole list, where could the largest square be?
        """,
        brute_force="""
            Square every item, and sort the result. That passes, but a sort takes O(n log n) time
            in general, and you have made no use of the order that you were given.
        """,
        insight="""
            The item furthest from zero is at one end or the other. Put two pointers at the ends,
            take the larger square, and move that pointer in. The squares come out largest first.
        """,
        invariant="""
            The squares of the items outside the pointers fill the back of the answer, in order.
            No item that remains has a larger square than any of them.
        """,
        outline="""
            low = the first index, high = the last
            for each place in the answer, from the back:
                see which of the two items is further from zero
                write its square there, and move its pointer in
        """,
        trap="""
            When the pointers meet, one item is still to be placed. And compare distances from
            zero: as they stand, the item on the left is never the larger.
        """,
    ),
)
