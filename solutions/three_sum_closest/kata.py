from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MAX_VALUE = 1000
MAX_TARGET = 10**4
MAX_LENGTH = 500
NUMS = List(Int(-MAX_VALUE, MAX_VALUE), 3, MAX_LENGTH)


def has_one_closest_sum(nums: list[int], target: int) -> bool:
    """Bit s of a mask is set if that many items, each raised by MAX_VALUE, can add up to s."""
    ones = twos = threes = 0
    for value in nums:
        shift = value + MAX_VALUE
        threes |= twos << shift
        twos |= ones << shift
        ones |= 1 << shift
    goal = target + 3 * MAX_VALUE
    if goal < 0:
        return True
    below, above = threes & ((2 << goal) - 1), threes >> goal
    if not below or not above:
        return True
    gap_below, gap_above = goal + 1 - below.bit_length(), (above & -above).bit_length() - 1
    return gap_below == 0 or gap_below != gap_above


def target_near_a_sum(dice: Dice, size: int) -> Args:
    """Half of the lists are widely spread, so that few triples come near the target."""
    nums = NUMS.random(dice, size)
    if dice.chance(0.5):
        reach = min(MAX_VALUE, size**3 + 5)
        nums = dice.ints(3 + size // 2, -reach, reach)
    if dice.chance(0.1):
        return nums, dice.randint(-MAX_TARGET, MAX_TARGET)
    return nums, sum(dice.sample(nums, 3)) + dice.randint(-size, size)


def never_exact(dice: Dice, size: int) -> Args:
    """Every sum is a multiple of 3, so none hits the target of 1 and no two are equally near."""
    reach = MAX_VALUE // 3
    return [3 * value for value in dice.ints(max(3, size), -reach, reach)], 1


def needs_the_largest(dice: Dice, size: int) -> Args:
    nums = dice.distinct(max(3, size), -MAX_VALUE, MAX_VALUE)
    return nums, sum(sorted(nums)[-3:])


KATA = Kata(
    number=16,
    title="3Sum Closest",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Pick three items of nums, from three different positions, so that their sum is as
        near to target as it can be. It may be above target, below it or equal to it.

        Return that sum. There is never a tie between a sum above target and one below.
    """,
    entry=Method("threeSumClosest", nums=NUMS, target=Int(-MAX_TARGET, MAX_TARGET), returns=Int()),
    rules=[Rule("only one sum is the closest to target", has_one_closest_sum)],
    examples=[
        Case([7, -3, 12, 1, 4], 10, gives=10, why="-3 + 12 + 1 is exactly 10."),
        Case([6, -8, 2, 15], 7, gives=9, why="The sums are 0, 9, 13 and 23."),
        Case([5, 5, 9], -4, gives=19, why="There is only one way to pick."),
    ],
    cases=[
        Case([0, 0, 0], 0, gives=0, why="only zeros"),
        Case([2, 2, 2, 9], 5, gives=6, why="one value is needed three times"),
        Case([1, 10, 20, 40], 3, gives=31, why="one item taken three times would be exact"),
        Case([1, 3, 8, 9], 50, gives=20, why="every sum is below the target"),
        Case([-1, -3, -8, -9], -50, gives=-20, why="every sum is above the target"),
        Case([-5, 2, 3, 20], 1, gives=0, why="the closest sum is zero"),
        Case([-9, -9, 4, 4, 30], 0, gives=-1, why="the two larger items are equal"),
        Case([-MAX_VALUE] * 3, MAX_TARGET, gives=-3000, why="the furthest below the target"),
        Case([MAX_VALUE] * 3, -MAX_TARGET, gives=3000, why="the furthest above the target"),
    ],
    generate=target_near_a_sum,
    max_random_size=24,
    worst=[
        Worst("a long list in which no sum is exact", never_exact, MAX_LENGTH),
        Worst("a long list and a high target", needs_the_largest, MAX_LENGTH // 2),
    ],
    growth=Growth("the length of nums", "n²"),
    target="O(n²) time and O(n) space, for n items",
    approaches=["brute_force", "binary_search", "two_pointers"],
    ordinary="two_pointers",
    techniques={
        "binary_search": ["sorting", "binary search"],
        "two_pointers": ["sorting", "two pointers"],
    },
    follow_ups=[
        FollowUp(
            "How would you count the triples whose sum is below the target?",
            """Run the same sweep. When a sum is below the target, so is that of the lower item
            with every item up to the higher one. Add high - low to the count, and move low.""",
        ),
        FollowUp(
            "Can a whole sweep be skipped?",
            """Yes. If the fixed item and the two largest still fall short of the target, that is
            its best sum. If it and the next two overshoot, no later sum is nearer, and you can
            stop. The worst case is still O(n²).""",
        ),
    ],
    related={
        "three_sum": "the same sweep, for exact hits",
        "two_sum_ii_input_array_is_sorted": "the inner loop on its own",
    },
    hints=Hints(
        signals="""
            With 500 items there is time for every pair, but hardly for every triple. Only a sum
            is wanted, so positions do not matter. When a sum is too small, what would you
            like to know about the items that you have not tried?
        """,
        brute_force="""
            Add up every three items, and keep the nearest sum. For 500 items that is over 20
            million sums.
        """,
        insight="""
            Sort the list, fix the smallest of the three, and put two pointers at the ends of
            what follows it. If the sum is too small, the lower item does no better with any
            other partner. If it is too large, the same goes for the higher item.
        """,
        invariant="""
            For the fixed item, every pair that could beat the best sum so far lies between the
            two pointers, ends included.
        """,
        outline="""
            sort the list; best = the sum of any three items
            for each first item:
                low = the next item, high = the last
                while low is before high:
                    if their sum is nearer to the target than best: keep it
                    sum below the target: move low up
                    otherwise: move high down
        """,
        trap="""
            Compare distances, but return the sum. And start from a real sum: a made-up one such
            as 0 may be nearer to the target than any that the list can make.
        """,
    ),
)
