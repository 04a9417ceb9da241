from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**4
LONGEST = 2500
NUMS = List(Int(-BOUND, BOUND), 1, LONGEST)
# A memo on (index, previous index) has n²/2 entries on any input, so only one list is at the bound.
LONG = 850


def with_long_rises(dice: Dice, size: int) -> Args:
    """Half are a sorted list with some items moved, where the choice of item matters most."""
    nums = NUMS.random(dice, size)
    if dice.chance(0.5):
        nums.sort()
        for _ in range(1 + size // 3):
            moved = nums.pop(dice.randrange(len(nums)))
            nums.insert(dice.randint(0, len(nums)), moved)
    return (nums,)


def rising_in_pairs(dice: Dice, size: int) -> Args:
    """Each pair is out of order or equal, so that exponentially many choices tie for best."""
    firsts = sorted(dice.distinct(size, -BOUND // 2 + 1, BOUND // 2))[::2]
    nums = [value for first in firsts for value in (2 * first, 2 * first - dice.randint(0, 1))]
    return (nums[:size],)


def ends_joined(dice: Dice, size: int) -> Args:
    """The best choice needs the first two items and the last two, far from each other.

    Few values differ and few pairs rise, which keeps a quadratic answer quick.
    """
    falling = [-BOUND + index // 100 for index in range(size - 4, 0, -1)]
    return ([BOUND - 3, BOUND - 2, *falling, BOUND - 1, BOUND][-size:],)


KATA = Kata(
    number=300,
    title="Longest Increasing Subsequence",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Cross out any items of nums, or none, and leave the rest in their order. Each item
        that is left must be larger than the one before it: equal is not enough.

        Return the greatest number of items that can be left.
    """,
    entry=Method("lengthOfLIS", nums=NUMS, returns=Int()),
    examples=[
        Case([4, 9, 5, 1, 6, 8, 2], gives=4, why="4, 5, 6 and 8."),
        Case([3, 3, 5, 5], gives=2, why="One 3 and one 5."),
    ],
    cases=[
        Case([0], gives=1, why="one item"),
        Case([-BOUND], gives=1, why="only the smallest value"),
        Case([BOUND], gives=1, why="only the largest value"),
        Case([5, 4, 3, 2], gives=1, why="always falling"),
        Case([999, 999, 999], gives=1, why="all are equal"),
        Case([-2, -1, 0, 1], gives=4, why="rising through -1 and 0"),
        Case([0, -1, 0, -1], gives=2, why="0 and -1 are ordinary values"),
        Case([-BOUND, 1 - BOUND, BOUND - 1, BOUND], gives=4, why="both ends of the range"),
        Case([2, 3, 4, 1], gives=3, why="the best choice leaves out the last item"),
        Case([7, 8, 9, 1, 2, 3, 4], gives=4, why="a later start overtakes"),
        Case([1, 5, 6, 2, 7], gives=4, why="a later start does not overtake"),
        Case([400, 500, 600, 400, 500, 600], gives=3, why="the same rise twice"),
    ],
    generate=with_long_rises,
    max_random_size=22,
    worst=[
        Worst("a long list that mostly rises", rising_in_pairs, LONG),
        Worst("a long random list", lambda d, n: (d.ints(n, -BOUND, BOUND),), 500),
        Worst("a long sorted list", lambda d, n: (list(range(-n // 2, n // 2)),), 600),
        Worst("a long list that mostly falls", ends_joined, LONGEST),
    ],
    growth=Growth("the length of nums", "n²"),
    # Recursion over a table of (index, previous index) makes three million calls at the bound.
    time_limit=8,
    target="O(n²) time and O(n) space, for n items",
    approaches=["brute_force", "memoised", "ending_at_each", "lowest_ends"],
    techniques={
        "memoised": ["dynamic programming"],
        "ending_at_each": ["dynamic programming"],
        "lowest_ends": ["binary search", "greedy"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(n log n)?",
            """For each length, keep only the lowest value that a rise of that length ends in.
            Those values are sorted. Each item replaces the first that is not below it, found by
            binary search, or goes on the end.""",
        ),
        FollowUp(
            "How would you return the items themselves?",
            """For each item, note the index of the earlier item that it extends. Follow those
            links back from the item with the greatest length, and reverse the result.""",
        ),
        FollowUp(
            "What if equal items are allowed?",
            """In the table, extend from earlier items that are smaller or equal. With binary
            search, use bisect_right in place of bisect_left.""",
        ),
    ],
    related={
        "longest_common_subsequence": "keeps or drops the items of two sequences",
        "maximum_subarray": "also asks for the best that ends at each item",
        "longest_consecutive_sequence": "sounds alike, but the order of the list plays no part",
    },
    ordinary="ending_at_each",
    hints=Hints(
        signals="""
            The items that are left keep their order but need not be neighbours, and only
            their number is wanted. Keeping a large item now may cost you several later.
            With 2,500 items at most, O(n²) will do.
        """,
        brute_force="""
            At each item, drop it, or keep it if it beats the last one kept. On a sorted list
            both are always open, which makes 2ⁿ paths.
        """,
        insight="""
            Call the kept items a rise. Only its last item limits what may follow, so ask
            for the longest rise that ends exactly at item i. It is one longer than the best
            that ends at some earlier, smaller item. Filling those in from the left is
            dynamic programming.
        """,
        invariant="""
            When you reach item i, each earlier item has its final number: the length of the
            longest rise that has it as the last item, which is at least 1.
        """,
        outline="""
            for each item:
                its length starts at 1
                for each earlier item that is smaller:
                    see whether that item's length + 1 is better
            answer with the greatest of all the lengths
        """,
        trap="""
            The longest rise need not end at the last item, so the last entry is not the answer.
            And an equal item does not extend a rise.
        """,
    ),
)
