from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List


def fits(nums: list[int], target: int) -> bool:
    ways = [1]
    for total in range(1, target + 1):
        ways.append(sum([ways[total - value] for value in nums if value <= total]))
    return ways[target] < 2**31


def short_sequences(dice: Dice, size: int) -> Args:
    """Short enough that code which lists every sequence is judged on its answers."""
    count = dice.randint(1, min(6, size + 1))
    nums = dice.distinct(count, dice.choice((1, 1, 2, 3)), 4 + 2 * size)
    return nums, dice.randint(1, min(4 + 3 * size, 5 * min(nums) + 7))


def odd_from_evens(dice: Dice, size: int) -> Args:
    """The odd item fits, but leaves 2, and it hides the common factor."""
    target = size - 1 | 1
    return [*dice.shuffled(list(range(10, 200, 6))), max(3, target - 2)], target


KATA = Kata(
    number=377,
    title="Combination Sum IV",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Count the sequences of items of nums that add up to exactly target. A sequence
        may use each item any number of times.

        Order matters: the same items in another order are another sequence.
    """,
    entry=Method(
        "combinationSum4",
        nums=List(Int(1, 1000), 1, 200, distinct=True),
        target=Int(1, 1000),
        returns=Int(),
    ),
    rules=[Rule("the answer is below 2^31", fits)],
    examples=[
        Case([5, 2, 3], 7, gives=5, why="5+2, 2+5, 2+2+3, 2+3+2 and 3+2+2."),
        Case([4, 6], 7, gives=0),
    ],
    cases=[
        Case([1], 1, gives=1, why="one item, equal to the target"),
        Case([1000], 1, gives=0, why="the only item is too large"),
        Case([1, 2], 3, gives=3, why="two orders of the same items"),
        Case([8, 2], 4, gives=1, why="an item that is too large comes first"),
        Case([1000], 1000, gives=1, why="the largest item and the largest target"),
        Case([1], 1000, gives=1, why="the longest sequence"),
    ],
    generate=short_sequences,
    max_random_size=14,
    worst=[
        Worst("a large target that cannot be reached", odd_from_evens, 1000),
        Worst("a target with a billion sequences", lambda d, n: ([3, 1, 2], n), 35),
        Worst("two hundred large items", lambda d, n: (d.distinct(n, 150, 1000), 1000), 200),
    ],
    growth=Growth("the target", "n"),
    target="O(t · n) time and O(t) space, for a target t and n items",
    approaches=["brute_force", "memoised", "table"],
    techniques={"memoised": ["dynamic programming"], "table": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "What if nums could hold negative numbers?",
            """With 1 and -1, any sequence can be padded for ever, so the count can be
            infinite. You need a limit, such as a greatest length. The state is then the
            total and the number of items used.""",
        ),
        FollowUp(
            "What if order did not matter?",
            """Put the loop over the items outside, and the loop over the totals inside.
            Each selection is then built in one order only.""",
        ),
    ],
    related={
        "coin_change_ii": "the same count when order does not matter",
        "climbing_stairs": "this problem, when nums is [1, 2]",
        "combination_sum": "lists the selections, in one order each",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            Despite the title, order matters and you only count. The count can be in the
            billions, while the target is at most 1,000. Which of those two should your work
            depend on?
        """,
        brute_force="""
            Try each item as the first, and count the ways to make what is left. Each
            sequence is built to its end, and so is each one that overshoots.
        """,
        insight="""
            Sort the sequences for a total into groups by their last item. The group for one
            item is as large as the count for total − item. Dynamic programming fills in
            these counts from the total 0 upwards.
        """,
        invariant="""
            When you come to a total, each smaller total has its full count, over all the
            items and all their orders.
        """,
        outline="""
            the total 0 has one sequence: the empty one
            for each total from 1 to target:
                for each item that is not larger:
                    add the count for total − item
            answer with the count for target
        """,
        trap="""
            The totals go in the outer loop. With the items outside, they can only be used
            in the order of the list, and 2 + 5 and 5 + 2 count as one.
        """,
    ),
)
