from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Unordered


def few_answers(candidates: list[int], target: int) -> bool:
    ways = [1] + [0] * target
    for value in candidates:
        for total in range(value, target + 1):
            ways[total] += ways[total - value]
    return ways[target] < 150


def within_reach(dice: Dice, size: int) -> Args:
    """Candidates on one scale, and a target that a few of them usually add up to."""
    least = dice.choice((2, 2, 2, 3, 4, 6, 11))
    most = min(40, least + size * dice.choice((1, 2, 4)))
    candidates = dice.distinct(dice.randint((size + 1) // 2, size), least, most)
    top = min(40, 7 * min(candidates) + 1)
    total = sum(dice.choices(candidates, k=dice.randint(1, 4)))
    return candidates, total if total <= top and dice.chance(0.7) else dice.randint(1, top)


def odd_target(dice: Dice, size: int) -> Args:
    return dice.shuffled(list(range(2, 41, 2))), (size - 1) | 1


KATA = Kata(
    number=39,
    title="Combination Sum",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        The numbers in candidates are all different, and you may use each of them as
        often as you like. Find every combination of them that adds up to target. Two
        combinations are the same if they use each number equally often.

        Return each combination once. The combinations, and the numbers within each, may
        be in any order.
    """,
    entry=Method(
        "combinationSum",
        candidates=List(Int(2, 40), 1, 30, distinct=True),
        target=Int(1, 40),
        returns=Unordered(Unordered(Int())),
    ),
    rules=[Rule("fewer than 150 combinations add up to target", few_answers)],
    examples=[
        Case(
            [6, 3, 4],
            10,
            gives=[[3, 3, 4], [4, 6]],
            why="The 3 is used twice, and [6, 4] is the same as [4, 6].",
        ),
        Case([4, 8], 6, gives=[], why="4 falls short, and anything more goes over."),
    ],
    cases=[
        Case([5], 5, gives=[[5]], why="one candidate, equal to the target"),
        Case([3, 2], 1, gives=[], why="the smallest target"),
        Case([9, 2], 4, gives=[[2, 2]], why="a candidate that is too large comes first"),
        Case([2], 40, gives=[[2] * 20], why="the longest combination"),
        Case([40, 39, 20], 40, gives=[[40], [20, 20]], why="the largest candidate and target"),
        Case([5, 3], 9, gives=[[3, 3, 3]], why="the largest candidate leads nowhere"),
        Case([2, 3], 17, why="the same numbers in different amounts"),
        Case([2, 3, 4, 5], 14, why="many combinations of the same length"),
        Case([2, 22, 4, 24], 28, why="numbers that look alike when run together"),
        Case([2, 20], 20, gives=[[2] * 10, [20]], why="ten copies, or one"),
        Case([2, 32], 32, gives=[[2] * 16, [32]], why="sixteen copies, or one"),
    ],
    generate=within_reach,
    random_cases=240,
    max_random_size=9,
    worst=[
        Worst("even candidates and an odd target", odd_target, 31),
        Worst("a few small candidates", lambda d, n: ([5, 2, 3], n), 31),
        Worst("thirty candidates", lambda d, n: (d.shuffled(list(range(7, 37))), n), 40),
        Worst("over a hundred combinations", lambda d, n: (list(range(31, 1, -1)), n), 20),
    ],
    growth=Growth("the target", "exponential"),
    target="O(cᵈ) time and O(d) space besides the answer, for c candidates and up to d picks",
    approaches=["brute_force", "table_of_sums", "never_look_back", "use_or_move_on"],
    techniques={
        "table_of_sums": ["dynamic programming"],
        "never_look_back": ["backtracking"],
        "use_or_move_on": ["backtracking"],
    },
    follow_ups=[
        FollowUp(
            "What if you need only the number of combinations?",
            """Keep a count for each total, starting with 1 for a total of 0. For each
            candidate, go up through the totals and add ways[total - value] to ways[total]. That
            takes O(c · n) time, for c candidates and a target of n.""",
        ),
        FollowUp(
            "What if candidates can be zero or negative?",
            """There may be no end to the answers, since 0, or 2 and -2, can be added for ever.
            Ask for a limit on the length, and stop at that. A sum that has passed the target
            can no longer be given up.""",
        ),
    ],
    related={
        "combination_sum_ii": "each item once at most, and values may repeat",
        "coin_change": "the same sums, where only the shortest is wanted",
        "combinations": "the same start index, with a length to reach instead of a sum",
    },
    ordinary="never_look_back",
    hints=Hints(
        signals="""
            The combinations themselves are wanted, not their number, and the target is at
            most 40. Every candidate is positive: what does that say about a sum that has
            gone over?
        """,
        brute_force="""
            Add any candidate at each step until you reach the target, then sort and drop the
            repeats. That finds [3, 3, 4] three times, and longer combinations thousands of times.
        """,
        insight="""
            Use the candidates in a fixed order: you may stay on one for as long as you
            like, but never go back to an earlier one. Each combination then has just one
            route. Follow those routes by backtracking: add a number, go on, and take it off
            again.
        """,
        invariant="""
            The chosen numbers and what remains add up to target, and the candidates before
            start are finished with.
        """,
        outline="""
            extend(start, remaining):
                if nothing remains: keep a copy of the chosen numbers
                for each candidate from start on that fits:
                    choose it
                    extend(its own index, remaining minus it)
                    put it back
        """,
        trap="""
            Passing on index + 1 forbids a second use, and passing on 0 brings back the repeats.
            Leaving the loop at a candidate that is too large is safe only after a sort.
        """,
    ),
)
