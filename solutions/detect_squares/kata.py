from typing import Any

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Record

BOUND = 1000
MOST_CALLS = 3000
POINT = Record(x=Int(0, BOUND), y=Int(0, BOUND))


def adding(*points: tuple[int, int]) -> list[list[Any]]:
    return [["add", list(point)] for point in points]


def counting(*points: tuple[int, int]) -> list[list[Any]]:
    return [["count", list(point)] for point in points]


def on_a_small_lattice(dice: Dice, size: int) -> Args:
    """So few places that squares and repeats are common. They may touch either bound."""
    lines = dice.randint(2, 3 if size < 6 else 4)
    gap = dice.choice((1, 1, 1, 2, 7, BOUND // (lines - 1)))
    room = BOUND - gap * (lines - 1)
    left, bottom = (dice.choice((0, 0, min(room, 3), room)) for _ in range(2))

    def point() -> tuple[int, int]:
        return left + gap * dice.randrange(lines), bottom + gap * dice.randrange(lines)

    calls = []
    for _ in range(dice.randint(2 + size, 4 + 3 * size)):
        calls += adding(point()) if dice.chance(0.7) else counting(point())
    return (calls + counting(point(), point()),)


def scattered(dice: Dice, size: int) -> Args:
    lines = range(0, BOUND + 1, 10)
    names = ("count" if index % 5 == 4 else "add" for index in range(size))
    return ([[name, dice.choices(lines, k=2)] for name in names],)


def piled_up(dice: Dice, size: int) -> Args:
    corners = [(0, BOUND), (BOUND, 0), (BOUND, BOUND)] * (size // 3)
    return (adding(*corners) + counting((0, 0), (0, BOUND)),)


KATA = Kata(
    number=2013,
    title="Detect Squares",
    difficulty="medium",
    pattern="math",
    statement="""
        Write the class DetectSquares, which starts with no points. A point is a list [x, y].

            add(point)    stores the point. A place may be added many times, and
                          each copy is a point of its own.
            count(point)  returns the number of ways to pick three stored points
                          that, with this one, are the four corners of a square.

        The sides of the square must be parallel to the axes, and longer than 0. The point
        given to count need not be stored, and count does not store it.
    """,
    picture="""
        count([1, 2]) in the first example

          y
          5   o . . o       o  a stored point
          4   . . . .       ?  the point given to count
          3   . . . .
          2   ? . . o
              1 2 3 4  x
    """,
    entry=Design(
        "DetectSquares",
        Method("add", point=POINT),
        Method("count", point=POINT, returns=Int()),
        max_calls=MOST_CALLS,
    ),
    aliases={"DetectSquares": "CountSquares"},
    examples=[
        Case(
            adding((1, 5), (4, 5), (4, 2)) + counting((1, 2), (1, 3)),
            gives=[None, None, None, None, 1, 0],
            why="[1, 2] completes a square of side 3, and [1, 3] completes none.",
        ),
        Case(
            adding((0, 0), (0, 0), (0, 1), (1, 0)) + counting((1, 1)),
            gives=[None, None, None, None, None, 2],
            why="Either copy of [0, 0] can be picked.",
        ),
    ],
    cases=[
        Case(counting((0, 0)), gives=[None, 0], why="nothing is stored"),
        Case(adding(*[(2, 2)] * 3) + counting((2, 2)), why="a square of no size"),
        Case(adding((0, 1), (2, 1), (2, 0)) + counting((0, 0)), why="a rectangle"),
        Case(adding((1, 0), (2, 1), (1, 2)) + counting((0, 1)), why="a tilted square"),
        Case(adding((0, 1), (1, 0)) + counting((0, 0)), why="the far corner is missing"),
        Case(
            adding((0, 0), (0, 0), (0, 1), (1, 0), (1, 1)) + counting((0, 0), (0, 0), (1, 1)),
            why="the point asked about is stored too",
        ),
        Case(
            adding(*((x, y) for x in range(3) for y in range(3))) + counting((1, 1)),
            why="a square in each direction",
        ),
        Case(
            adding((0, 1), (1, 1)) + counting((1, 0), (0, 0)) + adding((1, 0)) + counting((0, 0)),
            why="the same question before and after an add",
        ),
        Case(
            adding((0, 0), (0, 1), (BOUND, 0), (BOUND, 1)) + counting((0, 0), (BOUND, 0)),
            why="opposite edges are not neighbours",
        ),
        Case(
            adding((1, 11), (11, 11), (1, 1)) + counting((11, 1), (1, 11)),
            why="points whose digits run together alike",
        ),
        Case(
            adding((0, BOUND), (0, 1), (1, 1)) + counting((0, 0)),
            why="the end of one line is not the start of the next",
        ),
    ],
    generate=on_a_small_lattice,
    random_cases=160,
    max_random_size=12,
    worst=[
        Worst("many points and questions", scattered, MOST_CALLS // 2),
        Worst("many copies of a few points", piled_up, 600),
    ],
    growth=Growth("the number of calls", "n²"),
    target="O(1) time to add, O(n) time to count and O(n) space, for n points",
    approaches=["brute_force", "opposite_corner", "same_column"],
    techniques={"opposite_corner": ["hashing"], "same_column": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What if any rectangle with sides parallel to the axes counts?",
            """The opposite corner still fixes the other two. Drop the test that the width equals
            the height, and ask only that neither is 0.""",
        ),
        FollowUp(
            "What if the squares may be tilted?",
            """Try each other stored point as the next corner anticlockwise, a step of (dx, dy)
            away. The last two corners are those two moved by (-dy, dx). Each square is found
            once, so a count is still O(n).""",
        ),
        FollowUp(
            "What if count is called far more often than add?",
            """Move the work. Keep the answer for each place in a dictionary. When a point is
            added, find the squares in which it joins two stored corners, and raise the answer
            of the fourth. An add is then O(n), and a count is one look-up.""",
        ),
    ],
    related={
        "two_sum": "also works out what is missing, and looks it up",
        "subarray_sum_equals_k": "also keeps counts, because each copy is another way",
    },
    ordinary="opposite_corner",
    hints=Hints(
        signals="""
            One corner is given, and the sides cannot tilt, so there is little freedom left. How
            many more corners must you choose before the whole square is fixed?
        """,
        brute_force="""
            Try every three stored points. With 2,000 of them, that is over a billion choices for
            a single count, and even every two is too many.
        """,
        insight="""
            Choose only the opposite corner. It is as far away across as it is up or down. The
            other two corners each take x from one of these points and y from the other.
        """,
        invariant="""
            A table holds the number of copies at each place. Each square has one opposite
            corner, so it is met once, and its ways are the three corners' copies multiplied.
        """,
        outline="""
            add: raise the number of copies at that place
            count, for (x, y):
                for each stored place (far_x, far_y):
                    if the distances in x and in y are equal, and not 0:
                        multiply the copies there, at (x, far_y) and at (far_x, y)
                        add that to the total
        """,
        trap="""
            A stored point at the very place asked about passes the test of equal distances, with
            0 and 0. Also, reading a missing key of a defaultdict adds it, which is an error
            while you loop over that dictionary.
        """,
    ),
)
