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
MOST = 5 * 10**4
VALUE = Int(-BOUND, BOUND)


def close_race(dice: Dice, size: int) -> Args:
    """Two values are at a third of the list, or just over it."""
    length = size + dice.randint(1, 6)
    nums = [
        value
        for value in (VALUE.random(dice, size), VALUE.random(dice, size))
        for _ in range(length // 3 + dice.choice((0, 1, 1)))
    ]
    nums += [VALUE.random(dice, size) for _ in range(length - len(nums))]
    return (dice.choice((nums, nums[::-1], *(dice.shuffled(nums) for _ in range(6)))),)


def late_winners(dice: Dice, size: int) -> Args:
    """The rivals have few different values."""
    first, second, *rivals = dice.distinct(3 + size // 250, -BOUND, BOUND)
    winners = dice.shuffled([first, second] * (size // 3 + 1))
    return (dice.choices(rivals, k=max(0, size - len(winners))) + winners,)


KATA = Kata(
    number=229,
    title="Majority Element II",
    difficulty="medium",
    pattern="hashing",
    statement="""
        Return every value that fills more than a third of the positions of nums. List each such
        value once, in any order. There may be none.

        Once that works, try for O(n) time and O(1) extra space.
    """,
    entry=Method("majorityElement", nums=List(VALUE, 1, MOST), returns=Unordered(Int())),
    examples=[
        Case([7, 4, 7, 9, 4], gives=[7, 4], why="Two of five is more than a third."),
        Case([5, 6, 8], gives=[], why="Exactly a third is not enough."),
    ],
    cases=[
        Case([6], gives=[6], why="one item"),
        Case([4, 9], gives=[4, 9], why="two different items"),
        Case([4, 4], gives=[4], why="two equal items"),
        Case([0, 0, 0], gives=[0], why="only zeros"),
        Case([1, 1, 1], gives=[1], why="only ones"),
        Case([-1, -1, -1], gives=[-1], why="only minus ones"),
        Case([1, 1, 2, 2, 3, 3], gives=[], why="three values at exactly a third"),
        Case([1, 2, 3, 4], gives=[], why="no repeats"),
        Case([1, 2, 2, 3, 2, 1, 1, 3], gives=[1, 2], why="two narrow winners"),
        Case([2, 1, 1, 3, 1, 4, 5, 6], gives=[1], why="a winner that is absent at the end"),
        Case([BOUND, -BOUND, 0, -BOUND, BOUND], gives=[BOUND, -BOUND], why="both bounds"),
    ],
    generate=close_race,
    worst=[
        Worst("a long list with hundreds of values", late_winners, MOST),
        Worst(
            "a long list of three values in equal shares",
            lambda d, n: (d.shuffled([at % 3 for at in range(n)]),),
            6_000,
        ),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sorting", "hash_map", "boyer_moore"],
    techniques={
        "sorting": ["sorting"],
        "hash_map": ["hashing"],
        "boyer_moore": ["arrays and strings"],
    },
    ordinary="boyer_moore",
    follow_ups=[
        FollowUp(
            "What about values that fill more than 1/k of the list?",
            """Keep up to k - 1 candidates with their leads in a dict. When an item finds no
            place, lower every lead and drop those at 0. Then count the survivors again. This
            is the Misra-Gries algorithm, in O(k) space.""",
        ),
        FollowUp(
            "What if the items stream by, and cannot be read twice?",
            """Voting still gives two candidates that include every winner, but it cannot
            confirm them. In general, an exact answer in one pass needs space in proportion to
            the length.""",
        ),
    ],
    related={
        "majority_element": "one candidate, and a promise that it wins",
        "top_k_frequent_elements": "the most common values, whatever their share",
    },
    hints=Hints(
        signals="""
            How many different values can each fill more than a third of a list? That number is
            a clue to how little you need to remember.
        """,
        brute_force="""
            Count each item's copies with a scan: O(n²). A dict of all the counts makes it O(n),
            but takes O(n) space.
        """,
        insight="""
            Throw away any three items that all differ. That can happen at most n/3 times in a
            list of n, so a value with more copies than that is never used up.
        """,
        invariant="""
            The items so far split into triples of different values, plus spare copies of at
            most two different candidates.
        """,
        outline="""
            for each item:
                if it is one of the two candidates: raise that one's lead
                else if a lead is 0: it takes that place, with a lead of 1
                else: lower both leads
            count the candidates again, and keep those above a third
        """,
        trap="""
            Test for a match with both candidates before you fill an empty place, or one value
            may take both. A survivor need not be a winner, so the second count is needed.
        """,
    ),
)
