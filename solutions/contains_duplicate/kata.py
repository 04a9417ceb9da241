from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

BOUND = 10**9
MOST = 10**5
VALUE = Int(-BOUND, BOUND)


def one_copy_or_none(dice: Dice, size: int) -> Args:
    """Different values, with one of them added again in half of the lists."""
    nums = List(VALUE, 1, MOST, distinct=True).random(dice, size)
    copied = dice.choice((min(nums), max(nums), dice.choice(nums)))
    for _ in range(dice.choice((0, 0, 0, 1, 1, 2))):
        nums.insert(dice.randint(0, len(nums)), copied)
    return (nums,)


def all_different(dice: Dice, size: int) -> Args:
    return (dice.distinct(size, -BOUND, BOUND),)


def equal_ends(dice: Dice, size: int) -> Args:
    return ([BOUND, *range(size - 2, 0, -1), BOUND],)


def late_pair(dice: Dice, size: int) -> Args:
    nums = list(range(-size // 2, size // 2))
    nums[-1] = nums[-2]
    return (nums,)


KATA = Kata(
    number=217,
    title="Contains Duplicate",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Return True if two different positions of nums hold the same value, and False if no
        two do.
    """,
    entry=Method("containsDuplicate", nums=List(VALUE, 1, MOST), returns=Bool()),
    aliases={"containsDuplicate": "hasDuplicate"},
    examples=[
        Case([6, 20, 9, 20, 5], gives=True, why="20 is there twice."),
        Case([7, -7, 0], gives=False, why="7 and -7 are different values."),
    ],
    cases=[
        Case([0], gives=False, why="one item"),
        Case([0, 0], gives=True, why="zero is the repeat"),
        Case([-1, 4, -1], gives=True, why="the first item is the last"),
        Case([8, 8, 8], gives=True, why="three copies"),
        Case([1, 2, 3], gives=False, why="one item is the XOR of the others"),
        Case([0, 3, 3, 4, 5, 0], gives=True, why="the length, range and sum of 0 to 5"),
        Case([-1, -2], gives=False, why="two values that Python hashes alike"),
        Case([1, 11, 111], gives=False, why="the same digits"),
        Case([BOUND, BOUND - 1, -BOUND, 1 - BOUND], gives=False, why="neighbours at the bounds"),
        Case([BOUND, 0, BOUND], gives=True, why="the largest value repeats"),
        Case([-BOUND, 0, -BOUND], gives=True, why="the smallest value repeats"),
    ],
    generate=one_copy_or_none,
    worst=[
        Worst("a long list with no repeat", all_different, MOST),
        Worst("a long list with equal ends", equal_ends, MOST),
        Worst("a long sorted list that ends in a repeat", late_pair, MOST),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(n) space, for n items",
    approaches=["brute_force", "sorted_neighbours", "set_size", "seen_so_far"],
    techniques={
        "sorted_neighbours": ["sorting"],
        "set_size": ["hashing"],
        "seen_so_far": ["hashing"],
    },
    follow_ups=[
        FollowUp(
            "What if you may use only O(1) extra space?",
            """Sort in place and compare neighbours. That takes O(n log n) time and changes the
            list. Name heapsort, as Python's own sort can use O(n) space.""",
        ),
        FollowUp(
            "What if the two copies must be at most k positions apart?",
            """Keep only the last k values in the set: after adding the item at index i, remove
            the one at i - k. That is O(n) time and O(k) space.""",
        ),
        FollowUp(
            "What if the values do not fit in memory?",
            """Split them into files by their hash, so that equal values land in the same file.
            Then test each file on its own with a set.""",
        ),
    ],
    related={
        "two_sum": "the same pass, looking for a partner in place of a copy",
        "longest_substring_without_repeating_characters": "the same test, on a moving stretch",
    },
    ordinary="seen_so_far",
    hints=Hints(
        signals="""
            The answer is only yes or no, and does not depend on where the items are. With
            100,000 items there is time for about one pass. Two equal items may be at
            opposite ends of the list.
        """,
        brute_force="""
            Compare each item with every later one. With 100,000 different values, that is
            five billion comparisons before you can say False.
        """,
        insight="""
            Any repeat has a second copy, and by the time you reach it you have passed the
            first. So it is enough to remember the values behind you, in a set, where a
            look-up takes O(1). A set owes that speed to hashing.
        """,
        invariant="""
            As long as you have not answered, the items behind you are all different, and the
            set holds exactly those.
        """,
        outline="""
            start with an empty set
            for each value:
                if it is in the set, answer True
                add it to the set
            answer False
        """,
        trap="""
            `value in seen` reads the same for a list as for a set, but on a list it compares
            the value with every item, which is the brute force again.
        """,
    ),
)
