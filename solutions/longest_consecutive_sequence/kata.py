from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**9
MOST = 10**5
NUMS = List(Int(-BOUND, BOUND), 0, MOST)


def runs_with_gaps(dice: Dice, size: int) -> Args:
    """Half of the lists are a few runs that nearly touch, with some values repeated."""
    if dice.chance(0.5):
        return (NUMS.random(dice, size),)
    span = size + 3
    low = dice.choice((-span // 2, 0, dice.randint(-1000, 1000), -BOUND, BOUND - span + 1))
    nums = dice.distinct(size + 1, low, low + span - 1)
    return (dice.shuffled(nums + dice.choices(nums, k=dice.randint(0, 2))),)


def one_run(dice: Dice, size: int) -> Args:
    return (dice.distinct(size, -size // 2, size // 2 - 1),)


def lowest_repeated(dice: Dice, size: int) -> Args:
    return ([0] * (size // 2) + list(range(size - size // 2)),)


def highest_repeated(dice: Dice, size: int) -> Args:
    return ([BOUND] * (size // 2) + list(range(BOUND, BOUND - (size + 1) // 2, -1)),)


def scattered(dice: Dice, size: int) -> Args:
    """The last item joins the only run."""
    nums = [3 * value for value in dice.distinct(size - 1, -BOUND // 4, BOUND // 4)]
    return ([*nums, nums[0] + 1],)


KATA = Kata(
    number=128,
    title="Longest Consecutive Sequence",
    difficulty="medium",
    pattern="hashing",
    statement="""
        A run is a stretch of whole numbers with no gap, such as 6, 7, 8. One number alone
        is a run of length 1.

        Return the length of the longest run whose numbers all occur in nums, or 0 if nums
        is empty. It does not matter where in nums a number occurs, or how often.

        Aim for O(n) time, which rules out sorting.
    """,
    entry=Method("longestConsecutive", nums=NUMS, returns=Int()),
    examples=[
        Case([12, 40, 10, 41, 11], gives=3, why="10, 11, 12 is longer than 40, 41."),
        Case([1, -1, 0, 5, 0, -2], gives=4, why="From -2 to 1. The second 0 adds nothing."),
    ],
    cases=[
        Case([], gives=0, why="no numbers"),
        Case([0], gives=1, why="one number"),
        Case([4, 4, 4], gives=1, why="all equal"),
        Case([2, 4, 6], gives=1, why="even steps, but not steps of one"),
        Case([5, 6, 6, 7], gives=3, why="a repeat inside the run"),
        Case([1, 2, 4, 5, 6], gives=3, why="the longest run has the largest values"),
        Case([1, 2, 3, 5, 6], gives=3, why="the longest run has the smallest values"),
        Case([1, 2, 4, 5, 3, 3, 6, 0], gives=7, why="a late number joins two runs"),
        Case([-3, 2, -1], gives=1, why="neighbours only if signs are ignored"),
        Case([10, 9, 11, 8], gives=4, why="the number of digits changes"),
        Case([BOUND, -BOUND, BOUND - 1], gives=2, why="the top of the range"),
        Case([1 - BOUND, BOUND, -BOUND], gives=2, why="the bottom of the range"),
    ],
    generate=runs_with_gaps,
    worst=[
        Worst("one long run, shuffled", one_run, MOST),
        Worst("thousands of zeros, then a long run from zero", lowest_repeated, MOST),
        Worst("thousands of equal items, then a long falling run", highest_repeated, MOST // 2),
        Worst("many numbers that lie far apart", scattered, MOST // 2),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(n) space, for n items",
    approaches=["brute_force", "sorted_scan", "joined_runs", "run_starts"],
    techniques={"sorted_scan": ["sorting"], "joined_runs": ["hashing"], "run_starts": ["hashing"]},
    requests=[
        Request("sorts", ["sorted()", "_.sort()"], min_items=1000, ignored_by=["sorted_scan"]),
    ],
    follow_ups=[
        FollowUp(
            "There is a loop inside a loop. Why is that O(n)?",
            """The inner loop runs only from the lowest number of a run, and runs do not
            overlap. So over the whole call it visits each different value once.""",
        ),
        FollowUp(
            "What if numbers keep arriving, and you must answer after each?",
            """Store each run's length at both of its ends, and ignore repeats. A new number
            joins the runs on either side of it, and only the two new ends need updating: O(1)
            on average. Union-find works too.""",
        ),
        FollowUp(
            "How would you return the run itself?",
            """Save the start whenever the best length improves. The run is then range(start,
            start + length).""",
        ),
    ],
    related={
        "contains_duplicate": "a set in place of a search, at its simplest",
        "number_of_islands": "another nested loop that visits each group only once",
        "longest_increasing_subsequence": "sounds alike, but there order counts and gaps are fine",
    },
    ordinary="run_starts",
    hints=Hints(
        signals="""
            Positions and repeats do not matter, only which numbers are there. O(n) time
            rules out sorting, and the values range too widely to index a list. What do you
            need to know to extend a run by one?
        """,
        brute_force="""
            From each item, count upward for as long as the next number is in the list. That
            is O(n³) with a list, and still O(n²) with a set when all items form one run.
        """,
        insight="""
            Counting from the middle of a run only finds a part of it. So count only from
            the lowest number of each run. That is a number x for which x - 1 is not in the
            set. Hashing answers each such question in O(1).
        """,
        invariant="""
            Each run is walked once, from its lowest number, so all the walks together take
            one step for each distinct value.
        """,
        outline="""
            put the numbers in a set
            for each number in the set:
                if the number just below it is absent:
                    count upward until a number is absent
                    keep the best count
        """,
        trap="""
            If the outer loop goes over the list, then each copy of a run's lowest number
            walks that whole run again.
        """,
    ),
)
