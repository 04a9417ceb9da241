from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, Record

MAX_COORDINATE = 10**4
MAX_POINTS = 300
COORDINATE = Int(-MAX_COORDINATE, MAX_COORDINATE)


def a_few_lines(dice: Dice, size: int) -> Args:
    """Points in no pattern are seldom in line, so most are put on lines, some of them parallel."""
    reach = dice.choice((2, 2, 5, 20, MAX_COORDINATE // 6))
    points = {tuple(dice.ints(2, -reach, reach)) for _ in range(dice.randint(1, 1 + size // 3))}
    dx, dy = dice.ints(2, -reach, reach)
    for _ in range(1 + size // 4):
        x, y = dice.ints(2, -reach, reach)
        if dice.chance(0.6):
            dx, dy = dice.choice(((0, 1), (1, 0), (dx, -dy), dice.ints(2, -reach, reach)))
        steps = dice.distinct(dice.randint(1, min(size, 6)), -4, 4)
        points.update((x + step * dx, y + step * dy) for step in steps)
    return (dice.shuffled([list(point) for point in sorted(points)[:MAX_POINTS]]),)


def nearly_in_line(dice: Dice) -> Args:
    """Three points whose slopes, from any of them, differ by about 1 / run²."""
    run = dice.randint(2000, MAX_COORDINATE - 1)
    rise, sign = dice.choice((0, 1)), dice.choice((1, -1))
    points = [[x, sign * (rise * x + y)] for x, y in ((-run, 1), (0, 0), (run + 1, -1))]
    if dice.chance(0.5):
        points = [[y, x] for x, y in points]
    return (dice.shuffled(points),)


def in_line_or_nearly(dice: Dice, size: int) -> Args:
    return nearly_in_line(dice) if dice.chance(0.06) else a_few_lines(dice, size)


def scattered(dice: Dice, size: int) -> Args:
    xs = dice.distinct(size, -MAX_COORDINATE, MAX_COORDINATE)
    return ([[x, dice.randint(-MAX_COORDINATE, MAX_COORDINATE)] for x in xs],)


def all_in_line(dice: Dice, size: int) -> Args:
    return ([[3 * step, 5 - 2 * step] for step in dice.distinct(size, -size, size)],)


KATA = Kata(
    number=149,
    title="Max Points on a Line",
    difficulty="hard",
    pattern="math",
    statement="""
        Each item of points is the place [x, y] of a point in the plane, and no two are in the
        same place. You may draw one straight line, anywhere and in any direction.

        Return the largest number of the points that it can pass through.
    """,
    entry=Method(
        "maxPoints",
        points=List(Record(x=COORDINATE, y=COORDINATE), 1, MAX_POINTS, distinct=True),
        returns=Int(),
    ),
    examples=[
        Case(
            [[2, 1], [0, 0], [3, 5], [6, 3], [-2, -1]],
            gives=4,
            why="All but [3, 5] are on the line y = x / 2.",
        ),
        Case([[0, 0], [4, 0], [0, 3], [4, 3]], gives=2, why="No three corners are in line."),
    ],
    cases=[
        Case([[5, -5]], gives=1, why="one point"),
        Case([[0, 0], [0, 1]], gives=2, why="two points"),
        Case([[2, 3], [2, -1], [2, 8], [0, 0]], gives=3, why="a vertical line"),
        Case([[3, 2], [-1, 2], [8, 2], [0, 0]], gives=3, why="a horizontal line"),
        Case([[0, 0], [0, 4], [4, 0]], gives=2, why="a right angle"),
        Case([[0, 0], [1, -1], [-1, 1]], gives=3, why="the first point is in the middle"),
        Case([[0, 0], [1, 1], [1, -1]], gives=2, why="one line rises as fast as another falls"),
        Case([[9, 0], [1, 1], [2, 2], [3, 3]], gives=3, why="the first point is off the line"),
        Case([[0, 0], [1, 1], [2, 2], [0, 5], [1, 6], [2, 7]], gives=3, why="parallel lines"),
        Case([[0, 0], [1, 12], [11, 2]], gives=2, why="the same digits in different places"),
        Case([[0, 0], [0, 1], [1, 10_000]], gives=2, why="a line that is nearly vertical"),
        Case([[0, 0], [9999, 9998], [10_000, 9999]], gives=2, why="very nearly in line"),
        Case(
            [[-10_000, -10_000], [9999, 9998], [10_000, 9999]],
            gives=2,
            why="very nearly in line, and far apart",
        ),
        Case([[-9999, -9998], [0, 0], [10_000, 9999]], gives=2, why="a very slight bend"),
        Case([[-10_000, 10_000], [10_000, -10_000], [7, -7]], gives=3, why="both bounds"),
    ],
    generate=in_line_or_nearly,
    max_random_size=20,
    worst=[
        Worst("many scattered points", scattered, MAX_POINTS * 2 // 3),
        Worst("many points on one line", all_in_line, MAX_POINTS // 3),
    ],
    growth=Growth("the number of points", "n²"),
    target="O(n²) time and O(n) space, for n points",
    approaches=["brute_force", "float_slopes", "directions"],
    ordinary="directions",
    techniques={"float_slopes": ["hashing", "math"], "directions": ["hashing", "math"]},
    follow_ups=[
        FollowUp(
            "What if several points could be in the same place?",
            """A copy of the anchor has no direction from it, and is on every line through it.
            Count the copies apart, and add them to the largest group.""",
        ),
        FollowUp(
            "When is a float safe as a slope?",
            """Here two different slopes differ by at least one part in 400 million, and a float
            tells apart about one in 10^16. With coordinates near 10^9 it no longer could. An
            intercept worked out from a rounded slope is unsafe even for small ones.""",
        ),
    ],
    related={
        "detect_squares": "also fixes one point, and looks up the rest",
        "group_anagrams": "also needs one key for things that look different",
    },
    # LeetCode accepts O(n³), which can need several seconds. It gets a note on its speed instead.
    time_limit=10.0,
    hints=Hints(
        signals="""
            There are endless lines, but only those through two of the points matter, and 300
            points make few pairs. If you stand on one point, how can you tell that two others
            are in line with you?
        """,
        brute_force="""
            For each pair of points, test every other point against their line. That takes O(n³)
            time, and counts a crowded line once for each pair on it.
        """,
        insight="""
            Fix one point as the anchor. Others are in line with it just when their slopes from
            it are equal, so count the slopes in a hash map. A little math gives an exact key:
            the step (dx, dy), divided by its greatest common divisor.
        """,
        invariant="""
            The counts belong to one anchor. Each says how many of the later points are on one
            line through it, so every line is counted in full at its first point.
        """,
        outline="""
            best = 1
            for each anchor, with fresh counts:
                for each later point:
                    reduce the step from the anchor to lowest terms, with a fixed sign
                    add 1 to its count
                    best = the larger of best and that count + 1
        """,
        trap="""
            The steps (1, -2) and (-1, 2) are on one line, and so are (0, 1) and (0, -1). Each
            pair needs one key. And the anchor is on the line too.
        """,
    ),
)
