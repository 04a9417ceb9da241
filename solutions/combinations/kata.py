from harness.problem import Args, Case, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List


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
        order.
    """,
    entry=Method("combine", n=Int(1, 20), k=Int(1, 20), returns=List(List(Int()))),
    rules=[Rule("k ≤ n", lambda n, k: k <= n)],
    order="any_nested",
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
    largest_random=11,
    worst=[
        # Times are compared on the first, and at 20 that would double the length of a check.
        Worst("picks of half the numbers", lambda d, n: (n, n // 2), 16),
        Worst("picks of nearly all the numbers", lambda d, n: (n, n - 1), 18),
        Worst("short picks from many numbers", lambda d, n: (n, min(n, 3)), 20),
        Worst("the most picks that there can be", lambda d, n: (n, n // 2), 20),
    ],
    growth=Growth("n, with k at half of it", "exponential"),
    ordinary="rising_picks",
    hints=Hints(
        signals="""
            You must list the picks, not count them, and n is at most 20. A pick is built one
            number at a time, with a choice at each step: that points to backtracking.
        """,
        brute_force="""
            Make every sequence of k different numbers, and keep those that are sorted. Each
            pick is then made k! times: 40,320 times at k = 8.
        """,
        insight="""
            Each pick can be written in rising order in exactly one way. If every number must
            be larger than the one before it, no pick can come up twice.
        """,
        invariant="""
            The pick so far is rising, and only the numbers above its last one are on offer.
            It is a dead end if those are fewer than the places left.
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
