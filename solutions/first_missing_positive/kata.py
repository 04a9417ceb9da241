from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Request,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

MOST = 10**5
LOWEST, HIGHEST = -(2**31), 2**31 - 1
NUMS = List(Int(), 1, MOST)


def run_and_noise(dice: Dice, size: int) -> Args:
    """1 up to some number, among repeats, values just beyond it and values out of range."""
    run = list(range(1, dice.randint(0, size) + 1))
    noise = [
        *run,
        0,
        -1,
        -len(run) - 1,
        *range(len(run) + 2, len(run) + 5),
        Int().random(dice, size),
    ]
    return (
        dice.shuffled(run + dice.choices(noise, k=dice.randint(0 if run else 1, 1 + size // 2))),
    )


def no_gap(dice: Dice, size: int) -> Args:
    return (dice.shuffled(list(range(1, size + 1))),)


def each_twice(dice: Dice, size: int) -> Args:
    return (dice.shuffled([HIGHEST, LOWEST, *(1 + at // 2 for at in range(size - 2))]),)


KATA = Kata(
    number=41,
    title="First Missing Positive",
    difficulty="hard",
    pattern="hashing",
    statement="""
        Return the smallest of the numbers 1, 2, 3, ... that is not in nums. The list is in no
        order, and may have repeats, zeros and negative values.

        Aim for O(n) time and O(1) extra space. You may change nums.
    """,
    entry=Method("firstMissingPositive", nums=NUMS, returns=Int()),
    examples=[
        Case([5, 1, -3, 2], gives=3),
        Case([2, 3, 1], gives=4, why="There is no gap, so it is the next number."),
        Case([40, 6], gives=1),
    ],
    cases=[
        Case([1], gives=2, why="only 1"),
        Case([2], gives=1, why="only 2"),
        Case([0], gives=1, why="only 0"),
        Case([-1, -2], gives=1, why="only negative values"),
        Case([1, 1], gives=2, why="1 twice"),
        Case([2, 2], gives=1, why="2 twice"),
        Case([2, 1], gives=3, why="the length is a value"),
        Case([2, 0, 1], gives=3, why="a 0 in the place of a value"),
        Case([1, -2, 3], gives=2, why="the answer is there with a minus sign"),
        Case([1, 2, 2, 3], gives=4, why="a repeat within the run"),
        Case([2, 3, 4, 5, 1], gives=6, why="every item is one place off"),
        Case([HIGHEST, 1, LOWEST], gives=2, why="both bounds"),
    ],
    generate=run_and_noise,
    worst=[
        Worst("a long list in no order", no_gap, MOST),
        Worst("a long list with repeats", each_twice, MOST // 10),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sorting", "hash_set", "sign_marks", "cyclic_sort"],
    techniques={
        "sorting": ["sorting"],
        "hash_set": ["hashing"],
        "sign_marks": ["hashing"],
        "cyclic_sort": ["sorting", "hashing"],
    },
    ordinary="cyclic_sort",
    requests=[
        Request("builds_a_set", ["set()", "Counter()"], min_items=1000, ignored_by=["hash_set"]),
        Request("sorts", ["sorted()", "_.sort()"], min_items=1000, ignored_by=["sorting"]),
    ],
    follow_ups=[
        FollowUp(
            "Why is a loop within a loop still O(n)?",
            """Each swap puts one value into its own slot, and nothing moves it out again.
            There are n slots, so all the rounds of the inner loop together make at most n
            swaps.""",
        ),
        FollowUp(
            "What if nums may not be changed?",
            """Keep one bit for each of 1 to n, which is O(n) space but small. With O(1) space
            you must pay in time, such as a scan for each candidate. Halving the range by
            counting works only if there are no repeats.""",
        ),
    ],
    related={
        "missing_number": "no repeats and no stray values, so a sum is enough",
        "longest_consecutive_sequence": "a run that may start anywhere",
    },
    hints=Hints(
        signals="""
            The values can be huge, but can the answer be? Work out the largest answer that a
            list of n items could have. You have no room for a table, but you may change the
            list.
        """,
        brute_force="""
            Look for 1, then 2, and so on, scanning the list each time: O(n²). A set makes that
            O(n), but takes O(n) space.
        """,
        insight="""
            The answer is at most n + 1, so only the values 1 to n matter, and the list has just
            n slots. Move each such value v to index v - 1. The first slot without its own value
            gives the answer.
        """,
        invariant="""
            Once a value is in its own slot it never moves again, and each swap settles one more
            value.
        """,
        outline="""
            for each index:
                while its value is in 1..n, and that value's slot does not hold it:
                    swap the value into its slot
            answer i + 1 for the first index i that does not hold i + 1
            if there is none, answer n + 1
        """,
        trap="""
            Two equal values can swap for ever, so test the slot that you are swapping to. And
            work out that slot before the swap: an index such as nums[i] - 1 changes halfway
            through it.
        """,
    ),
)
