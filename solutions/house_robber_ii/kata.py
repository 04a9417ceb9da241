from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

RICHEST = 1000
NUMS = List(Int(0, RICHEST), 1, 100)


def tempting_ends(dice: Dice, size: int) -> Args:
    """Often both ends are rich, so that it matters that they are neighbours."""
    nums = NUMS.random(dice, size)
    if dice.chance(0.4):
        nums[0], nums[-1] = dice.ints(2, max(nums) // 2, min(RICHEST, max(nums) + 2))
    return (nums,)


def one_with_cash(dice: Dice, size: int) -> Args:
    """A long run of empty houses lies at each end, whichever way they are walked."""
    nums = [0] * size
    nums[size // 2] = RICHEST
    return (nums,)


KATA = Kata(
    number=213,
    title="House Robber II",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Houses stand in a ring, and house i holds nums[i] in cash. Each is next to the
        following one, and the last is next to the first. A thief may empty any of them,
        but never two that are next to each other. A lone house may be emptied.

        Return the most cash that the thief can take.
    """,
    entry=Method("rob", nums=NUMS, returns=Int()),
    examples=[
        Case([6, 1, 7], gives=7, why="In a ring of three, each house is next to both others."),
        Case([8, 3, 4, 2, 9], gives=13, why="4 + 9. The 8 is next to the 9."),
    ],
    cases=[
        Case([0], gives=0, why="one empty house"),
        Case([RICHEST], gives=RICHEST, why="one house is both the first and the last"),
        Case([5, 2], gives=5, why="two houses, the first richer"),
        Case([2, 5], gives=5, why="two houses, the last richer"),
        Case([3, 3, 3, 3, 3], gives=6, why="an odd ring of equal houses"),
        Case([1, 9, 1, 9, 1], gives=18, why="neither end is taken"),
        Case([4, 1, 9, 5], gives=13, why="the poorer end is taken"),
        Case([5, 9, 1, 4], gives=13, why="the richer end is passed"),
        Case([1, 8, 1, 1, 8, 1, 1, 8, 1], gives=24, why="every third house is rich"),
    ],
    generate=tempting_ends,
    max_random_size=18,
    worst=[
        Worst("a large ring", lambda d, n: (d.ints(n, 0, RICHEST),), 100),
        Worst("a large ring of empty houses", lambda d, n: ([0] * n,), 100),
        Worst("a large ring with cash in only one house", one_with_cash, 100),
        Worst(
            "a large ring of rich houses",
            lambda d, n: ([RICHEST - 1] * (n - 1) + [RICHEST],),
            100,
        ),
        Worst("a large ring of equal houses", lambda d, n: ([RICHEST] * n,), 99),
        Worst("the richest ring", lambda d, n: ([RICHEST] * n,), 100),
    ],
    growth=Growth("the number of houses", "n", beyond=5000),
    target="O(n) time and O(1) space, for n houses",
    approaches=["brute_force", "memoised", "two_rows"],
    techniques={"memoised": ["dynamic programming"], "two_rows": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "What about a plan that takes neither end?",
            """It lies in both rows. A row allows its end house to be taken, and does not force
            it. The overlap does no harm to a maximum, though it would to a count.""",
        ),
        FollowUp(
            "Can you do it in one pass?",
            """Keep two pairs of hauls in the same loop. One pair skips the first house, and the
            other skips the last. The costs stay the same.""",
        ),
        FollowUp(
            "What if exactly k houses must be taken?",
            """Cut the ring in the same way, and add the number taken to the state. The best for
            i houses with j taken passes house i, or adds it to the best for i - 2 houses with
            j - 1 taken. Mark impossible states with minus infinity. That takes O(n · k)
            time.""",
        ),
    ],
    related={
        "house_robber": "the straight row, which this solves twice",
        "maximum_subarray": "another pass along a row that can be bent into a ring",
    },
    ordinary="two_rows",
    hints=Hints(
        signals="""
            No two neighbours may both be emptied, and a ring has no natural place to start.
            Wherever you begin, your very first choice limits your very last.
        """,
        brute_force="""
            Try every set of houses, and drop those with two neighbours, counting the two ends
            as neighbours. There are 2¹⁰⁰ sets.
        """,
        insight="""
            Any legal plan leaves the first house alone, or the last, or both. Remove one
            house from a ring, and what remains is a straight row. A row yields to dynamic
            programming: the best so far either takes the newest house or passes it.
        """,
        invariant="""
            Within one row, you hold the best haul so far and the best as of one house earlier.
            A row never contains both ends of nums, so any haul in it is legal on the ring.
        """,
        outline="""
            best of a row:
                at each house, the larger of passing it
                    and adding it to the best from two houses back
            if there is one house: answer with its cash
            answer with the better of two rows: all but the first, all but the last
        """,
        trap="""
            With one house, both rows are empty. And you cannot tell from the two ends alone
            which of them to give up: the poorer one may belong to the better plan.
        """,
    ),
)
