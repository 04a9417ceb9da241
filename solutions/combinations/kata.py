from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Rule, Worst
from harness.shapes import Dice, Int, Unordered


def short_answer(dice: Dice, size: int) -> Args:
    """Any k while n has one digit, and a small k after that."""
    n = size + 1
    return n, dice.randint(1, n if n < 10 else 4)


KATA = Kata(
    number=77,
    title="Combinations",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        Pick k different whole numbers from 1 to n, both ends included. Two picks with
        the same numbers are the same pick, whatever their order.

        Return every pick once. The picks, and the numbers within each, may be in any
        order. Make the picks yourself, without itertools.combinations.
    """,
    entry=Method("combine", n=Int(1, 20), k=Int(1, 20), returns=Unordered(Unordered(Int()))),
    rules=[Rule("k ≤ n", lambda n, k: k <= n)],
    examples=[
        Case(3, 2, gives=[[1, 2], [1, 3], [2, 3]], why="[2, 1] is the same pick as [1, 2]."),
        Case(4, 4, gives=[[1, 2, 3, 4]], why="There is one way to pick everything."),
    ],
    cases=[
        Case(1, 1, gives=[[1]], why="one number"),
        Case(5, 1, gives=[[1], [2], [3], [4], [5]], why="picks of one"),
        Case(13, 13, gives=[list(range(1, 14))], why="a long pick that leaves nothing out"),
        Case(14, 12, why="a long pick that leaves two out"),
    ],
    generate=short_answer,
    random_cases=80,
    max_random_size=11,
    worst=[
        # Times are compared on the first, and at 20 that would double the length of a check.
        Worst("picks of half the numbers", lambda d, n: (n, n // 2), 16),
        Worst("picks of nearly all the numbers", lambda d, n: (n, n - 1), 18),
        Worst("short picks from many numbers", lambda d, n: (n, min(n, 3)), 20),
        Worst("the most picks that there can be", lambda d, n: (n, n // 2), 20),
    ],
    growth=Growth("n, with k at half of it", "exponential"),
    target="O(2ⁿ + C(n, k) · k) time and O(k) space besides the answer, for C(n, k) picks",
    approaches=["brute_force", "rising_picks", "leave_room"],
    techniques={"rising_picks": ["backtracking"], "leave_room": ["backtracking"]},
    follow_ups=[
        FollowUp(
            "How would you avoid branches that cannot be finished?",
            """If the pick still needs m numbers, the next can be n - m + 1 at most, so end the
            loop there. Every call then leads to an answer, and the time falls to O(C(n, k) ·
            k).""",
        ),
        FollowUp(
            "How would you get the next pick from the last, without recursion?",
            """Find the rightmost number that can still grow and leave room for those after it.
            Add 1 to it, and make the rest follow on one by one. With n = 5, [1, 4, 5] becomes
            [2, 3, 4].""",
        ),
    ],
    related={
        "subsets": "the picks of every length at once",
        "permutations": "order matters, so there is no start index",
        "combination_sum": "the same start index, with a sum to reach instead of a length",
    },
    requests=[Request("uses_itertools", ["combinations()"])],
    ordinary="rising_picks",
    hints=Hints(
        signals="""
            You must list the picks, not count them, and n is at most 20. Since [1, 3] and
            [3, 1] are one pick, think about how you would write them all on paper with none
            twice.
        """,
        brute_force="""
            Make every sequence of k different numbers, and keep those that are sorted. Each
            pick is then made k! times: 40,320 times at k = 8.
        """,
        insight="""
            Each pick can be written in rising order in exactly one way. If every number
            must be larger than the one before it, no pick can come up twice. Build them by
            backtracking: add a number, finish the pick in every way, and take it off.
        """,
        invariant="""
            The pick so far is rising, and only the numbers above its last one are on offer.
            Each call leaves the pick as it found it.
        """,
        outline="""
            extend(least):
                if the pick has k numbers: keep a copy, and stop
                for each number from least to n:
                    add it, extend(number + 1), remove it
        """,
        trap="""
            The next call starts after the number that you just took, not after the one at which
            the loop began. And n itself is on offer, though range leaves out its end.
        """,
    ),
)
