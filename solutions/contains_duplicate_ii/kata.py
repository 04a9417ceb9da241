from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

BOUND = 10**9
MOST = 10**5
NUMS = List(Int(-BOUND, BOUND), 1, MOST)


def near_the_limit(dice: Dice, size: int) -> Args:
    """k is mostly the smallest gap between equal items, or one less."""
    nums = NUMS.random(dice, size)
    if dice.chance(0.6):
        reach = dice.choice((size + 1, BOUND))
        nums = dice.distinct(size + 1, -reach, reach)
        for _ in range(dice.randint(0, 3)):
            nums.insert(dice.randint(0, len(nums)), dice.choice(nums))
    gaps = [j - i for j in range(len(nums)) for i in range(j) if nums[i] == nums[j]]
    gap = min(gaps, default=len(nums))
    return nums, dice.choice((gap, gap - 1, gap - 1, dice.randint(0, len(nums) + 2)))


def just_out_of_reach(dice: Dice, size: int) -> Args:
    return dice.distinct(size // 2, -BOUND, BOUND) * 2, size // 2 - 1


def no_repeats(dice: Dice, size: int) -> Args:
    return dice.distinct(size, -BOUND, BOUND), size // 2


def found_at_the_end(dice: Dice, size: int) -> Args:
    return [*range(size - 1), size - 2], 3


KATA = Kata(
    number=219,
    title="Contains Duplicate II",
    difficulty="easy",
    pattern="sliding window",
    statement="""
        Return True if some value stands at two different indices of nums that are at most k
        apart. Neighbouring indices are 1 apart. Otherwise return False.
    """,
    entry=Method("containsNearbyDuplicate", nums=NUMS, k=Int(0, MOST), returns=Bool()),
    examples=[
        Case([7, 4, 9, 4, 2], 2, gives=True, why="The 4s are at indices 1 and 3."),
        Case([5, 8, 6, 5], 2, gives=False, why="The 5s are 3 apart."),
    ],
    cases=[
        Case([3], 1, gives=False, why="one item"),
        Case([3, 3], 0, gives=False, why="k is zero"),
        Case([0, 0], 1, gives=True, why="zeros, from index zero"),
        Case([6, 1, 2, 6, 6], 1, gives=True, why="only the later pair is close"),
        Case([6, 6, 1, 2, 6], 1, gives=True, why="only the earlier pair is close"),
        Case([1, 2, 1], MOST, gives=True, why="k is beyond the length"),
        Case([-1, -2, 1, 2], MOST, gives=False, why="no repeats, with the largest k"),
        Case([BOUND, -BOUND, BOUND], 2, gives=True, why="both bounds"),
    ],
    generate=near_the_limit,
    worst=[
        Worst("repeats that are all just too far apart", just_out_of_reach, 6000),
        Worst("a long list with no repeats and a large k", no_repeats, 50_000),
        Worst("a long list with one repeat at its end", found_at_the_end, 20_000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(min(n, k)) space, for n items",
    approaches=["brute_force", "last_index", "window_set"],
    techniques={"last_index": ["hashing"], "window_set": ["sliding window", "hashing"]},
    ordinary="window_set",
    follow_ups=[
        FollowUp(
            "What if the two values need only be within t of each other?",
            """Put the window's values into buckets t + 1 wide, by value // (t + 1). Two in one
            bucket are close enough. Otherwise only the two neighbouring buckets need a look.""",
        ),
        FollowUp(
            "What if the numbers are an endless stream?",
            """Keep the last k in a queue as well as in the set, so that you know which one leaves.
            A dictionary of last indices would grow without limit.""",
        ),
    ],
    related={
        "contains_duplicate": "the same question at any distance",
        "longest_substring_without_repeating_characters": "a set of a stretch whose length varies",
    },
    hints=Hints(
        signals="""
            A repeat counts only if its two copies are at most k apart. Both k and the
            length can be 100,000, so you cannot compare each item with all those in reach.
        """,
        brute_force="""
            Compare each item with the k before it. For n items that is about n · k comparisons,
            which can be billions.
        """,
        insight="""
            A set can tell you at once whether a value is among the last k items. From one
            index to the next, that set gains one item and loses one. It is a sliding window
            over the list.
        """,
        invariant="""
            When you test an item, the set holds the k items just before it, or all the earlier
            ones if there are fewer.
        """,
        outline="""
            for each index:
                if its value is in the set: answer True
                add its value
                if the set now has more than k: remove the value k places back
            answer False
        """,
        trap="""
            A distance of exactly k counts, and k + 1 does not. With k = 0 the answer is always
            False, since an index cannot pair with itself.
        """,
    ),
)
