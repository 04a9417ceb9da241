from harness.generators.equal_shares import in_equal_shares, nearly_even, one_large_too_many
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Int, List

BOUND = 10**4


def nearly_fair(dice: Dice, size: int) -> Args:
    count = 2 + size
    k = min(count, dice.choice((1, 2, 2, 2, 3, 3, 3, 4, 4, 5)))
    return nearly_even(dice, count, k), k


def never_fair(dice: Dice, size: int) -> Args:
    k = min(size, 4)
    return one_large_too_many(dice, size, k), k


def many_groups(dice: Dice, size: int) -> Args:
    """All but two of the groups are easily made, in any order, and the last two cannot be."""
    nums = [68, 66, 66, 100, 100, 100, 100, 90, 10, 85, 15, 80, 20][:size]
    return sorted(nums, reverse=True), max(1, sum(nums) // 100)


def fair(dice: Dice, size: int) -> Args:
    k = min(size, 3)
    return in_equal_shares(dice, size, k, 200), k


KATA = Kata(
    number=698,
    title="Partition to K Equal Sum Subsets",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        Share the items of nums among exactly k groups, so that each item is in one
        group and all the groups have the same sum. The items of a group need not be
        neighbours in nums, and groups may differ in how many items they have.

        Return True if that can be done. Otherwise return False.
    """,
    entry=Method(
        "canPartitionKSubsets", nums=List(Int(1, BOUND), 1, 16), k=Int(1, 16), returns=Bool()
    ),
    rules=[
        Rule("k ≤ len(nums)", lambda nums, k: k <= len(nums)),
        Rule("no value occurs more than 4 times", lambda nums, k: max(map(nums.count, nums)) <= 4),
    ],
    examples=[
        Case(
            [2, 7, 4, 1, 3, 4], 3, gives=True, why="The groups are 7, then 4 + 3, then 4 + 2 + 1."
        ),
        Case(
            [5, 5, 2, 6], 3, gives=False, why="Each sum must be 6, and no 5 can be made up to that."
        ),
    ],
    cases=[
        Case([BOUND], 1, gives=True, why="one item"),
        Case([3, 1, 9], 1, gives=True, why="one group"),
        Case([BOUND] * 4, 4, gives=True, why="a group for each item"),
        Case([2, 2, 1], 2, gives=False, why="equal groups with an item left over"),
        Case([1, 1, 10], 3, gives=False, why="an item larger than a group's sum"),
        Case([2, 2, 2, 2, 3, 4, 5], 4, gives=False, why="only some of the groups can be made"),
        Case([5, 4, 3, 3, 3, 2], 2, gives=True, why="the two largest must be kept apart"),
        Case([1, 1, 1, 2, 2, 2], 3, gives=True, why="the small items must not share a group"),
        Case([10, 10, 10, 7, 7, 7, 6, 6, 6, 7], 2, why="nearly equal items"),
        Case([6, 6, 6, 7, 7, 7, 2, 2, 2], 3, gives=True, why="each group needs one of each value"),
        Case(
            [5, 6, 2, 3, 3, 4, 5, 5, 3],
            3,
            gives=True,
            why="a group that adds up, but spoils the rest",
        ),
        Case(
            [5, 2, 7, 2, 2, 9, 2, 1, 3, 3, 9, 7],
            4,
            gives=True,
            why="several groups that add up, but must not be kept",
        ),
        Case([*range(16, 8, -1), *range(1, 9)], 8, gives=True, why="the most items, in pairs"),
    ],
    generate=nearly_fair,
    random_cases=200,
    max_random_size=9,
    worst=[
        Worst("many items with no fair split", never_fair, 15),
        Worst("many groups, of which two cannot be made", many_groups, 13),
        Worst("many items with a fair split", fair, 13),
    ],
    growth=Growth("the length of nums", "exponential"),
    target="O(kⁿ) time, heavily pruned, and O(n) space, for n items and k groups",
    approaches=["brute_force", "table_of_masks", "group_by_group", "largest_first"],
    techniques={
        "table_of_masks": ["dynamic programming", "bits"],
        "group_by_group": ["backtracking"],
        "largest_first": ["backtracking"],
    },
    ordinary="largest_first",
    follow_ups=[
        FollowUp(
            "What if k is always 2?",
            """It is enough to find one group with half the total, since the rest make the
            other. A table of the sums that can be made does that in O(n · s) time, for n items
            with a total of s.""",
        ),
        FollowUp(
            "What if items can be negative?",
            """A group that is over its share can come back down, so that pruning is lost. Work
            out the sum of every subset instead, and search for k separate ones, none empty,
            that each have the right sum and together use every item.""",
        ),
        FollowUp(
            "What if the split need not be equal, and you want the largest sum to be least?",
            """Run the same search with the best result so far as the limit on each group.
            Whenever all the items are placed, lower the limit to just under that result.""",
        ),
    ],
    related={
        "matchsticks_to_square": "the same task with four groups",
        "combination_sum_ii": "lists the ways to make a single group",
    },
    hints=Hints(
        signals="""
            You can work out each group's sum before you start. Sixteen items are few enough to
            search, but not blindly, and the groups have no names: swapping two changes nothing.
        """,
        brute_force="""
            Try each item in each of the k groups, in the order given. That is up to kⁿ tries
            for n items, and every split is met again for each way to number its groups.
        """,
        insight="""
            Groups with the same sum so far are the same choice, so try an item in only one of
            them. And place the large items first, as they are the ones that can fail to fit.
        """,
        invariant="""
            The items before the index are placed, and no group is over its share. The shares
            add up to the total, so placing the last item makes every group exact.
        """,
        outline="""
            if the total does not divide by k, answer no
            sort the items, largest first
            place(index):
                if all are placed, succeed
                for each group with room, whose sum has not been tried for this item:
                    put the item in, and succeed if place(index + 1) does
                    take it out
                fail
        """,
        trap="""
            Finding one group with the right sum does not mean that you may keep it: it can use
            up items that the others need. A failure later on must be able to undo it.
        """,
    ),
)
