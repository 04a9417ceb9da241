from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

RICHEST = 400


def one_with_cash(dice: Dice, size: int) -> Args:
    """A long run of empty houses lies at each end, whichever way they are walked."""
    nums = [0] * size
    nums[size // 2] = RICHEST
    return (nums,)


KATA = Kata(
    number=198,
    title="House Robber",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Houses stand in a row, and house i holds nums[i] in cash. A thief may empty any
        of them, but never two that are next to each other.

        Return the most cash that the thief can take.
    """,
    entry=Method("rob", nums=List(Int(0, RICHEST), 1, 100), returns=Int()),
    examples=[
        Case([6, 8, 5], gives=11, why="6 + 5 beats the 8 between them."),
        Case([9, 2, 3, 7, 1], gives=16, why="9 + 7, passing two houses in a row."),
    ],
    cases=[
        Case([0], gives=0, why="one empty house"),
        Case([RICHEST], gives=RICHEST, why="one house"),
        Case([5, 2], gives=5, why="two houses, the first richer"),
        Case([2, 5], gives=5, why="two houses, the second richer"),
        Case([1, 9, 1], gives=9, why="neither end is taken"),
        Case([4, 4, 4, 4, 4], gives=12, why="all are equal"),
        Case([7, 0, 0, 0, 0, 7], gives=14, why="empty houses between the ends"),
        Case([1, 8, 1, 1, 8, 1, 1, 8, 1], gives=24, why="every third house is rich"),
    ],
    max_random_size=18,
    worst=[
        Worst("a long street", lambda d, n: (d.ints(n, 0, RICHEST),), 100),
        Worst("a long street of empty houses", lambda d, n: ([0] * n,), 100),
        Worst("a long street with cash in only one house", one_with_cash, 100),
        Worst(
            "a long street of rich houses",
            lambda d, n: ([RICHEST - 1] * (n - 1) + [RICHEST],),
            100,
        ),
        Worst("a long street of equal houses", lambda d, n: ([RICHEST] * n,), 100),
    ],
    growth=Growth("the number of houses", "n", beyond=5000),
    target="O(n) time and O(1) space, for n houses",
    approaches=["brute_force", "memoised", "table", "take_or_pass"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "take_or_pass": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the houses to rob?",
            """Keep the whole table, and walk back from the end. If the best is the same without
            a house, pass it. Otherwise take it and go back two. That needs O(n) space.""",
        ),
        FollowUp(
            "What if the houses stand in a ring?",
            """The first and the last cannot both be taken. Solve the row without the first and
            the row without the last, and take the better. A lone house is a special case.""",
        ),
        FollowUp(
            "What if the houses form a tree?",
            """Each node returns two hauls: with it, and without it. With it, add its children's
            hauls without them. Without it, add the better haul of each child. That is still
            O(n).""",
        ),
    ],
    related={
        "house_robber_ii": "the same street, bent into a ring",
        "climbing_stairs": "the same two steps back, for a count",
        "maximum_subarray": "a best total where the items must be neighbours",
    },
    ordinary="take_or_pass",
    hints=Hints(
        signals="""
            You want the best total, and taking a house rules out only those next door. Try
            3, 4, 3 and then 5, 1, 1, 5: neither the richest house first nor every other
            house is always right.
        """,
        brute_force="""
            At each house, either take it and jump two ahead, or pass it and move on by one.
            The calls grow like the Fibonacci numbers: about 10²¹ for 100 houses.
        """,
        insight="""
            The best haul from the first i houses either leaves house i alone, and is the
            best from one house fewer, or takes it, on top of the best from two houses
            fewer. Working that out along the row is dynamic programming.
        """,
        invariant="""
            After each house you know the best haul so far, whether or not it takes that
            house, and the best haul as it stood one house earlier.
        """,
        outline="""
            both hauls start at 0
            for each house:
                the new best is the larger of the best so far
                    and the earlier best plus this house's cash
                the old best becomes the earlier best
            answer with the best
        """,
        trap="""
            Every second house is not enough: the best plan may pass two in a row, as in
            [9, 2, 3, 7]. Empty houses matter too, since 0 can be a real, finished result.
        """,
    ),
)
