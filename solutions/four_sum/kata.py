from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
    Unordered,
)

BOUND = 10**9
MOST = 200
VALUE = Int(-BOUND, BOUND)


def with_quadruples(dice: Dice, size: int) -> Args:
    """The target is most often the sum of four of the items."""
    nums = [VALUE.random(dice, size // 2) for _ in range(size + dice.randint(2, 4))]
    if max(map(abs, nums)) > BOUND // 4 and dice.chance(0.7):
        nums = [dice.choice((value, -value)) for value in nums]
    total = sum(dice.shuffled(nums)[:4])
    return nums, total if abs(total) <= BOUND and dice.chance(0.9) else VALUE.random(dice, size)


def spread_out(dice: Dice, size: int) -> Args:
    """Few quadruples, so that a search of those found so far stays cheap."""
    nums = dice.ints(size, -(10**5), 10**5)
    return nums, sum(nums[:4])


KATA = Kata(
    number=18,
    title="4Sum",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Find every way to pick four items of nums, from four different positions, that add up to
        target. Return each as a list of its four values.

        Two picks with the same values, in whatever order, are one quadruple, and it must be
        listed only once. The quadruples, and the values in each, may be in any order.
    """,
    entry=Method(
        "fourSum", nums=List(VALUE, 1, MOST), target=VALUE, returns=Unordered(Unordered(Int()))
    ),
    examples=[
        Case(
            [4, -1, 3, 1, 6, 1],
            9,
            gives=[[-1, 1, 3, 6], [1, 1, 3, 4]],
            why="Either 1 goes with -1, 3 and 6, but that quadruple is listed once.",
        ),
        Case([5, 5, 5, 1], 20, gives=[], why="That would need a fourth 5."),
    ],
    cases=[
        Case([0], 0, gives=[], why="one item"),
        Case([1, 2, 3], 6, gives=[], why="three items"),
        Case([0, 0, 0, 0], 0, gives=[[0, 0, 0, 0]], why="just four items"),
        Case([3] * 7, 12, gives=[[3, 3, 3, 3]], why="many copies, one quadruple"),
        Case([-5, -4, -3, -2], -14, gives=[[-5, -4, -3, -2]], why="every item is above the target"),
        Case([1, 2, 3, 4, 5, 6], 14, why="one value in several quadruples"),
        Case(
            [0, 0, 1, 2, 3, 4],
            5,
            gives=[[0, 0, 1, 4], [0, 0, 2, 3]],
            why="the same two smallest values",
        ),
        Case([1, 1, 2, 2, 3, 3, 4, 4], 10, why="every value twice"),
        Case([BOUND, BOUND, -BOUND, -BOUND, 0], 0, why="both bounds"),
        Case([BOUND] * 4, 4 * BOUND - 2**32, gives=[], why="a sum beyond 32 bits"),
        Case([BOUND, 0, 0, 0, BOUND], BOUND, gives=[[0, 0, 0, BOUND]], why="the highest target"),
    ],
    generate=with_quadruples,
    max_random_size=16,
    worst=[
        Worst("a long list of widely spread values", spread_out, MOST),
        Worst(
            "a list with over a thousand quadruples",
            lambda d, n: (d.shuffled(list(range(n))), 2 * n),
            36,
        ),
        # Short, so that a sound O(n³) answer that skips no repeats is not called slow.
        Worst("a list of one value", lambda d, n: ([7] * n, 28), 40),
    ],
    growth=Growth("the length of nums", "n³"),
    target="O(n³) time and O(n) space, for n items",
    approaches=["brute_force", "hash_set", "k_sum", "two_pointers"],
    techniques={
        "hash_set": ["hashing"],
        "k_sum": ["two pointers"],
        "two_pointers": ["two pointers", "sorting"],
    },
    ordinary="two_pointers",
    follow_ups=[
        FollowUp(
            "How would you handle any number of items, k?",
            """Recurse: fix one item, skipping repeats, and ask for k - 1 of the later items
            with a smaller target. At k = 2, use two pointers. That takes O(n^(k-1)) time.""",
        ),
        FollowUp(
            "What if you only need to know whether a quadruple exists?",
            """Walk through the list with a set of the sums of all pairs that lie wholly before
            the current item. For each later item, look up what the two of them lack. That
            takes O(n²) time and space.""",
        ),
        FollowUp(
            "How can you cut the search short?",
            """In the sorted list, stop a loop once the smallest four items still available
            exceed the target. Skip a choice if even the largest partners leave it short. The
            worst case stays O(n³).""",
        ),
    ],
    related={
        "three_sum": "what is left once one item is fixed",
        "two_sum_ii_input_array_is_sorted": "what is left once two are fixed",
    },
    hints=Hints(
        signals="""
            With 200 items there is time for every triple, but not for every four. Only values
            are wanted, so you may reorder the list. What is left to find once some items are
            chosen?
        """,
        brute_force="""
            Try every four positions, and drop the repeats with a set. For 200 items that is 65
            million sums.
        """,
        insight="""
            Sort, and fix the two smallest items of a quadruple. The other two are a pair with a
            known sum in the sorted rest, which one sweep from both ends finds.
        """,
        invariant="""
            For the two fixed items, every pair not yet reported lies between the pointers. No
            value takes the same role twice after the same earlier choices.
        """,
        outline="""
            sort the list
            for each first item, skipping repeats:
                for each later second item, skipping repeats:
                    low = the next item, high = the last
                    while low is before high:
                        sum too small: move low up
                        sum too large: move high down
                        else: report it, and move low past all copies of its value
        """,
        trap="""
            The second item may equal the first: skip it only if it equals the previous second
            item. And do not stop when an item exceeds the target, since negative items lower a
            sum.
        """,
    ),
)
