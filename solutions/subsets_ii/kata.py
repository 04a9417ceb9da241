from harness.generators.repeats import with_repeats
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, List, Unordered

VALUE = Int(-10, 10)


def one_value_twice(dice: Dice, size: int) -> Args:
    values = dice.distinct(size - 1, VALUE.low, VALUE.high)
    return ([*values, values[0]],)


KATA = Kata(
    number=90,
    title="Subsets II",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        A subset of nums keeps some of its items: perhaps none, perhaps all. Values may
        repeat in nums, and two subsets are the same if they hold each value equally often.

        Return each different subset once. The subsets, and the items within each, may be
        in any order. Make the subsets yourself, without itertools.combinations.
    """,
    entry=Method("subsetsWithDup", nums=List(VALUE, 1, 10), returns=Unordered(Unordered(Int()))),
    examples=[
        Case(
            [7, 4, 7],
            gives=[[], [4], [7], [4, 7], [7, 7], [4, 7, 7]],
            why="[7, 4] and [4, 7] are the same subset.",
        ),
        Case([5, 5], gives=[[], [5], [5, 5]], why="It does not matter which 5 is kept."),
    ],
    cases=[
        Case([3], gives=[[], [3]], why="one item"),
        Case([1, 2, 1], gives=[[], [1], [2], [1, 1], [1, 2], [1, 1, 2]], why="equal items apart"),
        Case([0, 0, 0], gives=[[], [0], [0, 0], [0, 0, 0]], why="nothing but zeros"),
        Case([-1, -2, -1, -2], why="-1 and -2 have the same hash"),
        Case([-1, 3, -1], why="-1 is a value like any other"),
        Case([-10, 10, -10, 10], why="both ends of the range"),
        Case([-10, -1, 0, 0, 1, 10], why="different subsets with the same digits"),
        Case([4, -4, 4, -4], why="values that differ only in sign"),
        Case([2, 3, 1, 4, 2, 3], why="different subsets with the same sum and size"),
        Case([6, 9, 6, 6, 9, 6], why="a value four times"),
        Case([0] * 9 + [1], why="one value nine times, and the next value once"),
    ],
    generate=lambda dice, size: (with_repeats(dice, size, VALUE),),
    random_cases=160,
    max_random_size=7,
    worst=[
        Worst("a long list with one value twice", one_value_twice, 10),
        Worst("ten different values", lambda d, n: (d.distinct(n, -10, 10),), 10),
        Worst("three values in turn", lambda d, n: (([8, -9, 0] * n)[:n],), 10),
        Worst("ten equal items", lambda d, n: ([-7] * n,), 10),
    ],
    growth=Growth("the length of nums", "exponential", beyond=16),
    target="O(2ⁿ · n) time and O(n) space besides the answer, for n items",
    approaches=["brute_force", "skip_equal_siblings", "copies_of_each"],
    techniques={"skip_equal_siblings": ["backtracking"], "copies_of_each": ["hashing"]},
    follow_ups=[
        FollowUp(
            "How many different subsets are there?",
            """A value with c copies can be taken from 0 to c times, so multiply c + 1 over all
            the values. For [7, 4, 7] that is 3 · 2 = 6.""",
        ),
        FollowUp(
            "What if the items cannot be sorted?",
            """Count them in a dictionary, and decide for each value how many of its copies to
            take. That needs only hashing.""",
        ),
        FollowUp(
            "How would you skip repeats with a take-or-leave search?",
            """Sort first. Taking an item moves on by one. Leaving it moves past all its later
            copies too, since taking one of those instead would make the same subset.""",
        ),
    ],
    related={
        "subsets": "the same search, with no equal items",
        "combination_sum_ii": "the same skipping of equal items, with a sum to reach",
        "permutations_ii": "equal items again, where order matters",
    },
    requests=[Request("uses_itertools", ["combinations()"], ignored_by=["brute_force"])],
    ordinary="skip_equal_siblings",
    hints=Hints(
        signals="""
            All subsets of at most 10 items are wanted, but equal items offer several ways
            to build the same one. List those of [4, 4, 7] by hand: why are there six and
            not eight?
        """,
        brute_force="""
            Make all 2ⁿ choices of positions, sort each, and let a set drop the repeats. For ten
            equal items, that builds 1,024 subsets in order to keep 11.
        """,
        insight="""
            It matters how many copies of a value you take, but not which. Sort nums so that
            the copies stand together, and agree always to take the leftmost ones. Then
            backtrack as for any subsets, skipping a copy whose twin you have just left out.
        """,
        invariant="""
            One call decides what the subset's next item is, and tries each value only once for
            that place. A deeper call may still add another copy of it.
        """,
        outline="""
            sort nums
            extend(start):
                keep a copy of the subset so far
                for each index from start on:
                    if this loop has already tried that value: skip it
                    add the item, extend(index + 1), remove it
        """,
        trap="""
            Skipping every item that equals its left neighbour loses [5, 5]. The first item that
            a loop looks at is always allowed, whatever stands before it.
        """,
    ),
)
