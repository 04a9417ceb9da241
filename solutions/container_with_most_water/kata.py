from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

TALLEST = 10**4
MOST = 10**5
HEIGHTS = List(Int(0, TALLEST), 2, MOST)


def low_at_the_ends(dice: Dice, size: int) -> Args:
    """The outermost walls win too often by chance, so half of the lists get low ones added."""
    height = HEIGHTS.random(dice, size)
    if dice.chance(0.5):
        low = max(height) // dice.choice((2, 4, 20))
        left, right = (dice.ints(dice.randint(0, 1 + size // 3), 0, low) for _ in range(2))
        height = left + height + right
    return (height,)


def mountain(dice: Dice, size: int) -> Args:
    """Steeper toward the middle, so that the best area keeps growing on the way in."""
    slope = [TALLEST * step * step // (size // 2) ** 2 for step in range(1, size // 2 + 1)]
    return (slope + [TALLEST] * (size % 2) + slope[::-1],)


def rising(dice: Dice, size: int) -> Args:
    return ([TALLEST * index // (size - 1) for index in range(size)],)


def falling(dice: Dice, size: int) -> Args:
    return (rising(dice, size)[0][::-1],)


def lone_pair(dice: Dice, size: int) -> Args:
    height = [0] * (size - 2)
    height[size // 3 : size // 3] = [TALLEST, TALLEST - 1]
    return (height,)


KATA = Kata(
    number=11,
    title="Container With Most Water",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Thin walls stand in a row, one unit apart, and wall i is height[i] tall. Pick two of
        them as the sides of a tank. It fills to the top of the lower one, so walls i and j,
        with i < j, hold this much water:

            (j - i) * min(height[i], height[j])

        The walls in between make no difference. Return the most that any two walls hold.
    """,
    entry=Method("maxArea", height=HEIGHTS, returns=Int()),
    examples=[
        Case([2, 7, 9, 1, 6, 3], gives=18, why="The walls of 7 and 6 are 3 apart: 3 * 6."),
        Case([4, 10, 10, 5], gives=12, why="The outer walls beat the two tallest: 3 * 4."),
    ],
    cases=[
        Case([0, 0], gives=0, why="no height at all"),
        Case([3, 8], gives=3, why="two walls"),
        Case([0, 9, 0], gives=0, why="only one wall has height"),
        Case([5, 0, 0, 5], gives=15, why="nothing in between"),
        Case([1, 20, 20, 1], gives=20, why="the best walls are neighbours"),
        Case([2, 1, 1, 30, 30, 1, 2], gives=30, why="it gets worse before it gets better"),
        Case([3, 20, 20, 1, 1, 3], gives=20, why="equal ends, and the best pair on the left"),
        Case([3, 1, 1, 20, 20, 3], gives=20, why="equal ends, and the best pair on the right"),
        Case([TALLEST, TALLEST], gives=TALLEST, why="the greatest height"),
    ],
    generate=low_at_the_ends,
    worst=[
        Worst("many walls that rise toward the middle", mountain, MOST),
        Worst("many walls that rise to the right", rising, MOST // 2),
        Worst("many walls that rise to the left", falling, MOST // 2),
        Worst("many walls of the greatest height", lambda d, n: ([TALLEST] * n,), MOST),
        Worst("a long flat row with two tall walls", lone_pair, MOST // 2),
    ],
    growth=Growth("the number of walls", "n"),
    target="O(n) time and O(1) space, for n walls",
    approaches=["brute_force", "tallest_first", "two_pointers"],
    techniques={"tallest_first": ["sorting"], "two_pointers": ["two pointers", "greedy"]},
    follow_ups=[
        FollowUp(
            "Why is it safe to move the pointer at the lower wall?",
            """Every other tank with that wall is narrower, and its level is still no higher
            than that wall. None can beat the tank just measured, so the wall is of no more
            use.""",
        ),
        FollowUp(
            "Which pointer do you move when the two walls are equal?",
            """Either, or both. A better tank is narrower, so both its walls must be taller than
            these two, and it uses neither of them.""",
        ),
        FollowUp(
            "What if the walls are unevenly spaced?",
            """Take the walls in order of position, and use the difference of the positions as
            the width. Moving inward still only narrows the tank, so the same sweep works.""",
        ),
    ],
    related={
        "three_sum": "the same sweep from both ends, steered by a sum",
        "valid_palindrome": "a simpler use of two pointers that close in",
    },
    ordinary="two_pointers",
    hints=Hints(
        signals="""
            You choose two positions, and 100,000 walls are too many to try every pair. The
            water depends on just two things: the width and the lower wall. What must a
            narrower tank have, to beat a wider one?
        """,
        brute_force="""
            Work out the water for every two walls: five billion pairs for 100,000 walls.
        """,
        insight="""
            Take the lower of the two outer walls. Any other partner for it is nearer, and
            cannot raise the water above its top. So that wall has had its best tank.
        """,
        invariant="""
            No tank that uses a wall outside the two pointers holds more than the best that you
            have measured.
        """,
        outline="""
            put a pointer on each outer wall
            while they have not met:
                measure their tank, and keep the best
                move the pointer at the lower wall one step inward
        """,
        trap="""
            A step that holds less water is no reason to stop or to take the other side: two
            very tall walls may lie further in. And neighbours are 1 apart, not 2.
        """,
    ),
)
