from harness.generators.long_lists import ALL_EQUAL, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

STONES = List(Int(1, 100), 1, 30)


def no_even_split(dice: Dice, size: int) -> Args:
    """An odd number of heavy stones, so that a search cannot stop early at a perfect split."""
    return (dice.ints(size - 1 | 1, 95, 100),)


KATA = Kata(
    number=1049,
    title="Last Stone Weight II",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Each item of stones is the weight of a stone. While two or more are left, choose
        any two and knock them together. If their weights are equal, both vanish.
        Otherwise the lighter vanishes, and the heavier loses that much weight.

        Return the least weight that can be left at the end, which is 0 if no stone is
        left.
    """,
    entry=Method("lastStoneWeightII", stones=STONES, returns=Int()),
    examples=[
        Case([9, 4, 3], gives=2, why="9 and 4 leave 5. Then 5 and 3 leave 2."),
        Case(
            [3, 3, 2, 2, 2], gives=0, why="Each 3 meets a 2. The two 1s then wear down the last 2."
        ),
    ],
    cases=[
        Case([100], gives=100, why="one stone"),
        Case([1], gives=1, why="the lightest stone"),
        Case([6, 6], gives=0, why="two equal stones"),
        Case([1, 100], gives=99, why="a light stone and a heavy one"),
        Case([1, 2], gives=1, why="an odd total"),
        Case([7, 7, 7], gives=7, why="three equal stones"),
        Case([8, 7, 6, 5, 4], gives=0, why="the two heaviest should not meet"),
    ],
    max_random_size=12,
    worst=[
        Worst("many heavy stones", no_even_split, 30),
        *long_lists(STONES, SCATTERED, ALL_EQUAL),
    ],
    growth=Growth("the number of stones", "n²", beyond=120),
    target="O(n · s) time and O(s) space, for n stones that weigh s in all",
    approaches=["brute_force", "memoised", "table", "bitset"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "bitset": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "Why can the best split really be played out?",
            """Keep knocking a stone of one heap against a stone of the other, which leaves
            the gap as it was. If one heap ran out while the other had two stones, moving
            the lighter across would narrow the gap. So in a best split, that cannot happen.""",
        ),
        FollowUp(
            "What if you must always take the two heaviest?",
            """Then there is no choice to make. Play it out with a max-heap, in O(n log n)
            time for n stones.""",
        ),
    ],
    related={
        "partition_equal_subset_sum": "asks whether the answer is 0",
        "target_sum": "counts the ways to reach one signed total",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            You may knock any two stones, and taking the two heaviest is not always best.
            The orders of play are countless, but the stones weigh at most 3,000 in all.
        """,
        brute_force="""
            Write out a final weight, such as (9 − 4) − 3. Each stone appears once, with a
            plus or a minus. Trying all the signs takes a billion steps for 30 stones.
        """,
        insight="""
            The signs sort the stones into two heaps, and what is left is the gap between
            them. So look for the heaviest heap that is no more than half of the total.
            Dynamic programming finds all the weights that it can have, as in a knapsack.
        """,
        invariant="""
            After each stone, you know every weight up to half of the total that a heap of
            the stones so far can have.
        """,
        outline="""
            only a heap of weight 0 is possible at first
            for each stone:
                for each weight from half of the total down to the stone:
                    it is possible if weight − stone was
            find the heaviest possible heap
            answer with the total less twice that weight
        """,
        trap="""
            Knocking the two heaviest together fails on [3, 3, 2, 2, 2]. And work out the
            gap from the true total, not from a half that was rounded down.
        """,
    ),
)
