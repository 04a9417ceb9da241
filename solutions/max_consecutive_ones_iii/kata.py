from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MAX_LENGTH = 10**5


def seldom_enough_changes(dice: Dice, size: int) -> Args:
    """Mostly k is below the number of zeros, since otherwise the whole list is the answer."""
    share = dice.choice((0.3, 0.5, 0.75))
    nums = [int(dice.chance(share)) for _ in range(dice.randint(size, 2 * size))]
    return nums, dice.randint(0, len(nums) if dice.chance(0.15) else nums.count(0) * 2 // 3)


def evenly_mixed(dice: Dice, size: int) -> Args:
    return dice.ints(size, 0, 1), size // 4


def long_runs(dice: Dice, size: int) -> Args:
    third = size // 3
    return [1] * third + [0] * third + [1] * (size - 2 * third), third // 2


KATA = Kata(
    number=1004,
    title="Max Consecutive Ones III",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        Each item of nums is 0 or 1. You may change up to k of the zeros into ones.

        Return the length of the longest unbroken run of ones that you can make.
    """,
    entry=Method(
        "longestOnes", nums=List(Int(0, 1), 1, MAX_LENGTH), k=Int(0, MAX_LENGTH), returns=Int()
    ),
    rules=[Rule("k ≤ len(nums)", lambda nums, k: k <= len(nums))],
    examples=[
        Case([1, 0, 0, 1, 1, 0, 1, 0], 1, gives=4, why="Change index 5, and 3 to 6 are all ones."),
        Case([0, 1, 0], 3, gives=3, why="You need not use every change."),
    ],
    cases=[
        Case([0], 0, gives=0, why="one zero that must stay"),
        Case([0], 1, gives=1, why="one zero that may change"),
        Case([1], 0, gives=1, why="a single one"),
        Case([0, 0, 0], 0, gives=0, why="no ones and no changes"),
        Case([0, 0, 0, 0], 2, gives=2, why="only zeros"),
        Case([1, 1, 1], 2, gives=3, why="only ones"),
        Case([1, 0, 1, 1, 0, 1], 0, gives=2, why="no changes"),
        Case([1, 1, 1, 0, 0, 1], 1, gives=4, why="the best run is at the front"),
        Case([1, 0, 0, 1, 1, 1], 1, gives=4, why="the best run is at the back"),
        Case([0, 1, 1, 0, 1, 1, 1], 1, gives=6, why="the first zero is not the one to change"),
    ],
    generate=seldom_enough_changes,
    worst=[
        Worst("a long list and many changes", evenly_mixed, MAX_LENGTH),
        Worst("a long list of three runs", long_runs, MAX_LENGTH // 4),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "prefix_counts", "sliding_window"],
    ordinary="sliding_window",
    techniques={
        "prefix_counts": ["prefix sums", "binary search"],
        "sliding_window": ["sliding window"],
    },
    follow_ups=[
        FollowUp(
            "What if the items arrive as a stream, and you cannot look back?",
            """Keep the indices of the zeros in the window in a queue. When it holds more than k,
            drop the oldest, and start the window just after it. That takes O(k) space.""",
        ),
        FollowUp(
            "Does the window ever need to shrink?",
            """No, as only a longer one can improve the answer. When it has too many zeros, move
            the left end by just one step. Its length at the end is the answer, even if that
            last window is not itself valid.""",
        ),
    ],
    related={
        "longest_repeating_character_replacement": "the same budget, with any letter to aim for",
        "minimum_size_subarray_sum": "the shortest stretch, and not the longest",
    },
    hints=Hints(
        signals="""
            The ones must be next to each other, and there are up to 100,000 items. Forget which
            zeros to change: what must be true of a stretch for it to become all ones?
        """,
        brute_force="""
            From each start, walk right until you meet one zero too many. That takes O(n²) time,
            and each walk reads nearly the same items as the one before.
        """,
        insight="""
            You want the longest stretch with at most k zeros. One with too many cannot be mended
            by growing, so its start is never needed again. Keep a sliding window, whose ends
            only move right.
        """,
        invariant="""
            After each step, the window is the longest stretch that ends at this item and holds
            at most k zeros.
        """,
        outline="""
            for each right end:
                count the item if it is a zero
                while the window has more than k zeros:
                    drop its first item, and uncount it if it is a zero
                see whether this window is the longest yet
        """,
        trap="""
            Only a zero that leaves gives a change back. And with k = 0, the window must be able
            to become empty.
        """,
    ),
)
