from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, Unordered


def reachable(dice: Dice, size: int) -> Args:
    """Items that often repeat, and a target that some of them make, or nearly make."""
    candidates = dice.ints(size, 1, dice.choice((2, 3, 5, 5, 8, 12, 20)))
    if dice.chance(0.2):
        candidates.insert(dice.randint(0, size), dice.randint(25, 50))
    total = sum(dice.sample(candidates, dice.randint(1, size))) + dice.choice((0, 0, 0, 0, 1, -1))
    return candidates, total if 1 <= total <= 30 else dice.randint(1, 30)


def plenty_of_everything(dice: Dice, size: int) -> Args:
    """As many copies of each value as could fit into the target."""
    candidates = [value for value in range(1, size + 1) for _ in range(size // value)]
    return dice.shuffled(candidates), size


KATA = Kata(
    number=40,
    title="Combination Sum II",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        Choose items of candidates that add up to target. Each item can be chosen once at
        most, but several items may have the same value. Two combinations are the same if
        they hold each value equally often.

        Return each different combination once. The combinations, and the numbers within
        each, may be in any order.
    """,
    entry=Method(
        "combinationSum2",
        candidates=List(Int(1, 50), 1, 100),
        target=Int(1, 30),
        returns=Unordered(Unordered(Int())),
    ),
    examples=[
        Case(
            [3, 6, 3, 9, 3],
            9,
            gives=[[3, 3, 3], [3, 6], [9]],
            why="[3, 6] is listed once, whichever 3 it uses.",
        ),
        Case([4, 7], 8, gives=[], why="There is only one 4."),
    ],
    cases=[
        Case([1], 1, gives=[[1]], why="one item, equal to the target"),
        Case([2, 2], 4, gives=[[2, 2]], why="both copies are needed"),
        Case([2, 2], 6, gives=[], why="one copy too few"),
        Case([1, 5, 1], 6, gives=[[1, 5]], why="equal items apart"),
        Case([50, 30, 31], 30, gives=[[30]], why="items at the target and above it"),
        Case([8, 1, 2], 3, gives=[[1, 2]], why="an item that is too large comes first"),
        Case([1, 2, 1, 2, 1, 1], 6, why="the same values in different amounts"),
        Case([1, 1, 2, 11, 12, 1, 21], 24, why="numbers that look alike when run together"),
        Case([1] * 10 + [10], 10, gives=[[1] * 10, [10]], why="ten copies, or one item"),
        Case([1] * 16 + [16], 16, gives=[[1] * 16, [16]], why="sixteen copies, or one item"),
    ],
    generate=reachable,
    random_cases=240,
    max_random_size=12,
    worst=[
        Worst("many copies of many small values", plenty_of_everything, 25),
        Worst("a hundred ones", lambda d, n: ([1] * n, min(n, 30)), 100),
        Worst("many twos and an odd target", lambda d, n: ([2] * n, 29), 100),
        Worst("a hundred mixed items", lambda d, n: ([*d.ints(n - 1, 2, 50), 1], 30), 100),
    ],
    growth=Growth("the target", "exponential"),
    target="O(p · c) time after a sort and O(c) space, for c items and p combinations up to target",
    approaches=["brute_force", "skip_equal_siblings", "copies_of_each"],
    techniques={"skip_equal_siblings": ["backtracking"], "copies_of_each": ["backtracking"]},
    follow_ups=[
        FollowUp(
            "Why not collect the answers in a set?",
            """A set removes the repeats from the answer, but not from the search. With a
            hundred ones and a target of 30, the one answer would be found more than 10²⁵
            times.""",
        ),
        FollowUp(
            "What if a combination must have exactly k items?",
            """Stop a branch as soon as it has k items, and keep it only if nothing remains. You
            can also stop when fewer items are left than it still needs.""",
        ),
        FollowUp(
            "What if items can be negative?",
            """Sorting and skipping equal items still work. But reaching the target no longer
            ends a branch, and an item larger than what remains ends the loop only if it is not
            negative.""",
        ),
    ],
    related={
        "combination_sum": "no equal items, and each may be used again",
        "subsets_ii": "the same skipping of equal items, with no target",
        "three_sum": "sorting to skip repeats, with exactly three items",
    },
    ordinary="skip_equal_siblings",
    hints=Hints(
        signals="""
            You must list the combinations, and the target is at most 30. Up to 100 items
            share 50 values, so many repeat, yet no combination may be listed twice.
        """,
        brute_force="""
            Take or leave each item, and drop repeated answers at the end. With a hundred ones
            and a target of 30, that finds the only answer more than 10²⁵ times.
        """,
        insight="""
            Repeats must never be explored at all. In sorted order, whatever can follow the
            second copy of a value could also have followed the first. So as you backtrack,
            try each value only once for each place.
        """,
        invariant="""
            The chosen items are in sorted order, and fall short of target by exactly what
            remains. Each loop tries a value as the next item only once, by its first copy from
            start on.
        """,
        outline="""
            sort the candidates
            extend(start, remaining):
                if nothing remains: keep a copy of the chosen items
                for each index from start on, while its item fits:
                    if this loop has already tried that value: skip it
                    choose it, extend(index + 1, remaining minus it), put it back
        """,
        trap="""
            Equal items may follow one another in a combination, as in [3, 3, 3]. They must only
            not stand in for one another in the same place.
        """,
    ),
)
