from collections import Counter

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Unordered

BOUND = 10**9
VALUE = Int(-BOUND, BOUND)
NUMS = List(VALUE, 2, 10**4)


def one_pair_fits(nums: list[int], target: int) -> bool:
    earlier: Counter[int] = Counter()
    pairs = 0
    for value in nums:
        pairs += earlier[target - value]
        earlier[value] += 1
    return pairs == 1


def with_a_pair(dice: Dice, size: int) -> Args:
    """Any two items make the target, and the items that would make a second pair go."""
    nums = NUMS.random(dice, size)
    first, second = dice.sample(nums, 2)
    if abs(first + second) > BOUND:
        second = -first
    target = first + second
    kept = [first, second]
    for value in nums:
        if target - value not in kept:
            kept.append(value)
    return dice.shuffled(kept), target


def pair_at(dice: Dice, size: int, index: int) -> Args:
    """Multiples of 4, and two odd numbers, which alone can make the target."""
    nums = [4 * value for value in dice.distinct(size - 2, -BOUND // 4, BOUND // 4)]
    pair = [4 * value + 1 for value in dice.distinct(2, 0, BOUND // 10)]
    nums[index:index] = pair
    return nums, sum(pair)


KATA = Kata(
    number=1,
    title="Two Sum",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Exactly two items of nums add up to target. They are at different positions,
        though their values may be equal.

        Return the indices of those two items, in either order.
    """,
    entry=Method("twoSum", nums=NUMS, target=VALUE, returns=Unordered(Int())),
    rules=[Rule("exactly one pair of items adds up to target", one_pair_fits)],
    examples=[
        Case([8, 1, 14, 5], 13, gives=[0, 3], why="8 + 5 = 13."),
        Case([5, 9, 1], 10, gives=[1, 2], why="The 5 cannot be used twice."),
    ],
    cases=[
        Case([7, 7], 14, gives=[0, 1], why="the pair has equal values"),
        Case([0, 6, 0], 0, gives=[0, 2], why="zero is a value and an index"),
        Case([-BOUND, 3, BOUND], 0, gives=[0, 2], why="both ends of the range"),
        Case([1] * 300 + [5, 13, -3], 10, gives=[301, 302], why="half the target, far along"),
        Case([20, 4, -15], 5, gives=[0, 2], why="an item larger than the target"),
    ],
    generate=with_a_pair,
    worst=[
        Worst("a long list with the pair at its end", lambda d, n: pair_at(d, n, n), 10**4),
        Worst("a long list with the pair in the middle", lambda d, n: pair_at(d, n, n // 2), 10**4),
        Worst("thousands of equal items", lambda d, n: ([2] * (n - 2) + [9, 5], 14), 10**4),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(n) space, for n items",
    approaches=["brute_force", "two_pointers", "seen_so_far"],
    techniques={"two_pointers": ["two pointers", "sorting"], "seen_so_far": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What if the list is already sorted?",
            """Put a pointer at each end. Move the left one up if their sum is too small, and
            the right one down if it is too large. That is O(n) time and O(1) space.""",
        ),
        FollowUp(
            "What if many pairs fit, and you must count them?",
            """Map each value to how often it has occurred so far. At each item, add the count
            of target - value to the total, and then count the item itself. It is still one
            pass.""",
        ),
        FollowUp(
            "What if you may use only O(1) extra space?",
            """If the two values will do as the answer, heapsort the list in place and use two
            pointers: O(n log n) time. If the list must not change, fall back on trying every
            pair.""",
        ),
    ],
    related={
        "three_sum": "fix one item, and this problem is what remains",
        "contains_duplicate": "the same pass, looking for the value itself",
    },
    ordinary="seen_so_far",
    hints=Hints(
        signals="""
            The list is not sorted, the answer is two indices, and 10,000 items make too
            many pairs to try. Once you have picked one item, how much choice is left?
        """,
        brute_force="""
            Use two nested loops to add each item to every later one. That is O(n²): some 50
            million additions for 10,000 items.
        """,
        insight="""
            If one item is x, the other must be target - x. So you need not try every partner.
            Keep a dict from each value that you have passed to its index, and look up target -
            x in it.
        """,
        invariant="""
            When you reach index i, the dict maps each value before i to its index. The item at
            i is not in it yet, so any partner that you find is a different item.
        """,
        outline="""
            start with an empty dict from value to index
            for each index and value:
                needed = target - value
                if needed is in the dict:
                    answer with the index stored for needed, and this index
                store this index under value
        """,
        trap="""
            Look for the partner first, and store the item afterwards. The other way round, with
            nums = [5, 9, 1] and target = 10, the 5 finds itself and you answer [0, 0].
        """,
    ),
)
