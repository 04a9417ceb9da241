from itertools import combinations

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Float, Int, List

BOUND = 10**6
LONGEST = 1000
NUMS = List(Int(-BOUND, BOUND), 0, LONGEST, ascending=True)


def every_deal(cards: list[int]) -> list[Case]:
    """Each way to share these numbers between the two lists."""
    return [
        Case(list(hand), [card for card in cards if card not in hand])
        for count in range(len(cards) + 1)
        for hand in combinations(cards, count)
    ]


def mixed(dice: Dice, size: int) -> Args:
    return sorted(dice.ints(size, -BOUND, BOUND)), sorted(dice.ints(size, -BOUND, BOUND))


def apart(dice: Dice, size: int) -> Args:
    return sorted(dice.ints(size, 1, BOUND)), sorted(dice.ints(size - 1, -BOUND, 0))


def lopsided(dice: Dice, size: int) -> Args:
    return sorted(dice.ints(size, -BOUND, BOUND)), [BOUND]


KATA = Kata(
    number=4,
    title="Median of Two Sorted Arrays",
    difficulty="hard",
    pattern="binary search",
    statement="""
        nums1 and nums2 are each sorted from smallest to largest, and one of them may be empty.
        Return the median of all their numbers taken together, repeats included. That is the
        middle number in sorted order or, if the count is even, the mean of the middle two.

        Aim for O(log(m + n)) time, for lists of lengths m and n. An answer counts as right if
        it is within 0.00001 of the true one.
    """,
    entry=Method("findMedianSortedArrays", nums1=NUMS, nums2=NUMS, returns=Float()),
    rules=[Rule("the lists are not both empty", lambda nums1, nums2: bool(nums1 or nums2))],
    examples=[
        Case([2, 9, 20], [5, 11], gives=9.0, why="Together they are 2, 5, 9, 11, 20."),
        Case([3, 8], [1, 5, 12, 14], gives=6.5, why="The middle two are 5 and 8."),
    ],
    cases=[
        *(case for count in range(1, 5) for case in every_deal([1, 4, 9, 16][:count])),
        Case([0, 0], [0, 0], gives=0.0, why="only zeros"),
        Case([-2], [-1], gives=-1.5, why="a half below zero"),
        Case([1, 1, 1], [1, 7], gives=1.0, why="repeats across the lists"),
        Case([BOUND], [BOUND - 1], gives=BOUND - 0.5, why="the top of the range"),
        Case([-BOUND], [1 - BOUND], gives=0.5 - BOUND, why="the bottom of the range"),
    ],
    worst=[
        Worst("two long lists", mixed, LONGEST),
        Worst("two long lists that do not overlap", apart, LONGEST),
        Worst("a long list and a single number", lopsided, LONGEST),
    ],
    growth=Growth("the length of each list", "1"),
    target="O(log(min(m, n))) time and O(1) space, for lists of lengths m and n",
    approaches=["brute_force", "merge_halfway", "kth_smallest", "partition"],
    techniques={
        "merge_halfway": ["two pointers"],
        "kth_smallest": ["binary search", "divide and conquer"],
        "partition": ["binary search"],
    },
    follow_ups=[
        FollowUp(
            "How would you find the k-th smallest number instead?",
            """Search for a cut with k numbers on its left, and return the largest of them. With
            lengths m and n, the first list gives from max(0, k - n) to min(k, m) of the k.""",
        ),
        FollowUp(
            "What if there are many sorted lists?",
            """Search the values and not the cuts. For a guess, bisect each list to count the
            numbers that are at most the guess. The k-th smallest is the lowest guess whose
            count reaches k.""",
        ),
    ],
    related={
        "merge_two_sorted_lists": "the merge that this avoids",
        "find_median_from_data_stream": "also keeps a lower and an upper half",
    },
    ordinary="partition",
    hints=Hints(
        signals="""
            Both lists are sorted, and logarithmic time rules out even merging them. Think of
            what a median does: it cuts the numbers into a lower and an upper half, whose sizes
            you already know.
        """,
        brute_force="""
            Join the lists, sort them and read the middle. Merging only as far as the middle is
            better, but still steps over half of the numbers one by one.
        """,
        insight="""
            The lower half is a front part of one list plus a front part of the other. Choose
            how many come from the shorter list, and the other count follows. So there is just
            one number to search for.
        """,
        invariant="""
            The two front parts always hold half of all the numbers, rounded down. The cut is
            right when neither front part ends above the first number after the other list's
            cut.
        """,
        outline="""
            search how many to take from the shorter list:
                take the rest of the lower half from the longer
                if the shorter's next is below the longer's last taken: take more
                otherwise: this many, or fewer
            odd total: answer the smallest number after the cuts
            even total: its mean with the largest number before them
        """,
        trap="""
            A cut may be at the very start or end of a list. Treat the missing neighbour as
            minus or plus infinity. If you search the longer list, the other count can fall
            outside its list.
        """,
    ),
)
