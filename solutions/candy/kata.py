from itertools import accumulate

from harness.generators.long_lists import FALLING, PEAK, RISING, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, List

BOUND = 2 * 10**4
RATINGS = List(Int(0, BOUND), 1, BOUND)


def hills(dice: Dice, size: int) -> Args:
    """Slopes of different lengths, which meet in peaks, valleys and level steps."""
    steps: list[int] = []
    while len(steps) < size + 1:
        way = dice.choice((-1, -1, 0, 1, 1))
        steps += [way * step for step in dice.ints(dice.randint(1, 2 + 2 * abs(way)), 1, 2)]
    heights = list(accumulate(steps))
    shift = BOUND - max(heights) if dice.chance(0.1) else -min(heights)
    return ([height + shift for height in heights],)


KATA = Kata(
    number=135,
    title="Candy",
    difficulty="hard",
    pattern="greedy",
    statement="""
        Some children stand in a row, and ratings[i] is the rating of child i. You hand
        out candies by two rules. Every child gets at least one. And a child whose
        rating is higher than that of a child next to them gets more than that child.

        Neighbours with equal ratings may get any amounts. Return the fewest candies
        that you need in all.
    """,
    entry=Method("candy", ratings=RATINGS, returns=Int()),
    examples=[
        Case([3, 8, 6, 4], gives=7, why="Give 1, 3, 2 and 1."),
        Case([2, 5, 5, 9], gives=6, why="Give 1, 2, 1 and 2. The two 5s need not get the same."),
    ],
    cases=[
        Case([0], gives=1, why="one child"),
        Case([7, 7, 7], gives=3, why="all ratings are equal"),
        Case([0, BOUND], gives=3, why="a large gap needs only one more candy"),
        Case([4, 3, 2, 1], gives=10, why="the ratings only fall"),
        Case([1, 2, 3, 4, 0], gives=11, why="a long rise and a short fall"),
        Case([0, 4, 3, 2, 1], gives=11, why="a short rise and a long fall"),
        Case([1, 2, 3, 2, 1], gives=9, why="a peak with equal sides"),
        Case([1, 2, 3, 3, 3, 2, 1], gives=13, why="a level top"),
        Case([3, 2, 1, 1, 2, 3], gives=12, why="a level bottom"),
    ],
    generate=hills,
    worst=[*long_lists(RATINGS, FALLING), *long_lists(RATINGS, RISING, PEAK, SCATTERED, size=5000)],
    growth=Growth("the number of children", "n"),
    target="O(n) time and O(n) space, for n children",
    approaches=["brute_force", "lowest_first", "two_passes", "count_slopes"],
    techniques={"lowest_first": ["greedy"], "two_passes": ["greedy"], "count_slopes": ["greedy"]},
    ordinary="two_passes",
    follow_ups=[
        FollowUp(
            "Can you use O(1) space?",
            """Track only the lengths of the current rise and fall. Each step of a fall adds one
            candy for every child in that fall, and one for the peak too once the fall is as
            long as the peak is high.""",
        ),
        FollowUp(
            "What if the children stand in a ring?",
            """A child with the lowest rating gets 1 whatever happens. Cut the ring there, with
            a copy of that child at each end. Solve the row, and take off 1 for the copy.""",
        ),
        FollowUp(
            "What if equal neighbours must get the same?",
            """In each pass, copy the count across a level step. Or merge each run of equal
            ratings into one child, solve that row, and multiply each count by the length of its
            run.""",
        ),
    ],
    related={
        "product_of_array_except_self": "also combines a pass from each side",
        "longest_turbulent_subarray": "also reads a list as rises and falls",
    },
    hints=Hints(
        signals="""
            Each child is bound by two neighbours, and raising one child can set off a chain
            along the row. Would it be easy if only the neighbour on one side counted?
        """,
        brute_force="""
            Give everyone 1, and sweep the row mending broken rules until none is left. A long
            fall needs a sweep for each child, so that is O(n²) for n children.
        """,
        insight="""
            The rule about left neighbours can be settled in one pass from the left, and the
            rule about right neighbours in one from the right. A child needs the larger of the
            two demands.
        """,
        invariant="""
            During the second pass, every rule about a left neighbour still holds, and so does
            every rule to the right of you. Nobody has a candy that some rule did not force.
        """,
        outline="""
            give everyone 1
            from left to right:
                if rated above the left neighbour, get one more than they have
            from right to left:
                if rated above the right neighbour, get at least one more than they have
            answer with the sum
        """,
        trap="""
            The second pass must never take candy away: a peak may already have more from a long
            rise on its left. Equal ratings demand nothing.
        """,
    ),
)
