from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

LARGEST, HIGHEST_TARGET = 10**4, 10**9
NUMS = List(Int(1, LARGEST), 1, 10**5)


def near_some_total(dice: Dice, size: int) -> Args:
    nums = NUMS.random(dice, 2 * size)
    start, end = sorted(dice.distinct(2, 0, len(nums)))
    total = dice.choice((sum(nums[start:end]), dice.randint(1, sum(nums)), sum(nums)))
    return max(1, total + dice.randint(-1, 1)), nums


def half_the_total(dice: Dice, size: int) -> Args:
    nums = dice.ints(size, 1, LARGEST)
    return sum(nums) // 2, nums


def all_needed(dice: Dice, size: int) -> Args:
    return LARGEST * size, [LARGEST] * size


KATA = Kata(
    number=209,
    title="Minimum Size Subarray Sum",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        Every item of nums is positive. Find the shortest unbroken stretch of nums whose items
        add up to target or more, and return how many items it has. Return 0 if there is none.
    """,
    entry=Method("minSubArrayLen", target=Int(1, HIGHEST_TARGET), nums=NUMS, returns=Int()),
    examples=[
        Case(10, [6, 1, 3, 8, 1], gives=2, why="3 + 8 is 11, and no single item is enough."),
        Case(9, [5, 1, 1, 5], gives=4, why="The two 5s are not next to each other."),
        Case(20, [4, 9, 6], gives=0, why="All of them add up to only 19."),
    ],
    cases=[
        Case(1, [1], gives=1, why="one item that is just enough"),
        Case(2, [1], gives=0, why="one item that is too small"),
        Case(6, [1, 2, 3], gives=3, why="the whole list, exactly"),
        Case(5, [1, 1, 1, 1, 9], gives=1, why="the last item is enough alone"),
        Case(5, [9, 1, 1, 1, 1], gives=1, why="the first item is enough alone"),
        Case(5, [2, 2, 2, 2], gives=3, why="no stretch gives the target exactly"),
        Case(HIGHEST_TARGET, [LARGEST, LARGEST], gives=0, why="the highest target"),
    ],
    generate=near_some_total,
    worst=[
        Worst("a long list, of which half is needed", half_the_total, 40_000),
        Worst("the longest list, all of which is needed", all_needed, NUMS.max_length),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "prefix_sums", "sliding_window"],
    techniques={
        "prefix_sums": ["prefix sums", "binary search"],
        "sliding_window": ["sliding window"],
    },
    ordinary="sliding_window",
    follow_ups=[
        FollowUp(
            "Can you find an O(n log n) solution as well?",
            """The prefix sums rise, so for each start, binary search for the first that is at
            least target higher. Or binary search on the length, with one pass to test each.""",
        ),
        FollowUp(
            "What if items can be negative?",
            """Trimming may then raise the sum, so use prefix sums, and keep possible starts in a
            deque whose sums rise. Pop from the front each start that reaches target, and from
            the back each whose sum is no lower than the new one. It takes O(n) time.""",
        ),
    ],
    related={
        "minimum_window_substring": "the shortest stretch again, judged by letter counts",
        "maximum_subarray": "sums of stretches where items can be negative",
    },
    hints=Hints(
        signals="""
            You want the shortest unbroken stretch, and every item is positive. What does that
            promise about a sum when its stretch gets longer, or shorter?
        """,
        brute_force="""
            From each start, add items until you reach target. If stretches are long, each start
            adds up nearly the same thousands of items again.
        """,
        insight="""
            Moving the start to the right only lowers the sum, so the end never has to move back.
            Grow at the right until there is enough, then trim at the left while there still is.
        """,
        invariant="""
            total is the sum from left to right. Every start before left has already had its
            shortest good stretch measured.
        """,
        outline="""
            for each right end:
                add its item to total
                while total is at least target:
                    note the length, if it is the shortest yet
                    take the left item off total, and move left on
            answer with the shortest, or 0 if none was noted
        """,
        trap="""
            One large item can let you trim many small ones. And keep "nothing found" apart from
            "the whole list is needed".
        """,
    ),
)
