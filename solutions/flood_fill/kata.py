from math import isqrt

from harness.generators.grids import filled, winding
from harness.generators.terrain import digits, small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int

SIDE = 50
COLOR = Int(0, 2**16 - 1)


def picture(dice: Dice, size: int) -> Args:
    a, b, c = dice.sample((0, 1, 2, 3, 300, COLOR.high), 3)
    image = small_map(dice, size, (a, a, b), (a, a, a, b, c), (a, b, c))
    return (
        image,
        dice.randrange(len(image)),
        dice.randrange(len(image[0])),
        dice.choice((a, b, c, 7)),
    )


KATA = Kata(
    number=733,
    title="Flood Fill",
    difficulty="easy",
    pattern="graphs",
    statement="""
        image is a picture, in which each cell holds a number that stands for its color. You
        click a paint bucket on the cell in row sr and column sc, both counted from 0.

        The paint covers that cell, and every cell that can be reached from it by steps up,
        down, left or right over cells of the color that the clicked cell had. All of these get
        the new color, color.

        Return the picture afterwards. You may change image.
    """,
    entry=Method(
        "floodFill",
        image=Grid(COLOR, 1, SIDE),
        sr=Int(0, SIDE - 1),
        sc=Int(0, SIDE - 1),
        color=COLOR,
        returns=Grid(Int(), 1, SIDE),
    ),
    rules=[
        Rule(
            "row sr and column sc are inside image",
            lambda image, sr, sc, color: sr < len(image) and sc < len(image[0]),
        )
    ],
    examples=[
        Case(
            digits("4404 0440 4004"),
            0,
            1,
            7,
            gives=digits("7704 0770 4004"),
            why="The other 4s touch the painted area only at corners.",
        ),
        Case(
            digits("53 55"), 1, 0, 5, gives=digits("53 55"), why="The area has that color already."
        ),
    ],
    cases=[
        Case([[0]], 0, 0, COLOR.high, gives=[[COLOR.high]], why="one cell"),
        Case(
            digits("101"), 0, 0, 2, gives=digits("201"), why="the same color at both ends of a row"
        ),
        Case(
            digits("1 0 1"),
            0,
            0,
            2,
            gives=digits("2 0 1"),
            why="the same color at both ends of a column",
        ),
        Case(digits("121"), 0, 0, 2, gives=digits("221"), why="a neighbour has the new color"),
        Case(digits("111 101 111"), 2, 2, 0, why="a ring"),
        Case([[300, 300], [300, 300]], 0, 0, 300, why="a large color that does not change"),
    ],
    generate=picture,
    random_cases=200,
    max_random_size=8,
    worst=[
        Worst("one long winding stripe", lambda d, n: (winding(isqrt(n), 1, 0), 0, 0, 2), SIDE**2),
        Worst("a picture of one color", lambda d, n: (filled(isqrt(n), 1), 0, 0, 2), 9**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "depth_first", "breadth_first"],
    techniques={"depth_first": ["depth-first search"], "breadth_first": ["breadth-first search"]},
    ordinary="depth_first",
    hints=Hints(
        signals="""
            The paint goes round corners, but never diagonally or across another color. So a
            cell of the right color may still stay as it is. Notice that the new color may
            be the same as the old.
        """,
        brute_force="""
            Sweep the whole picture again and again, adding each cell of the old color that
            touches the area so far. A winding area can need a sweep for each of its cells.
        """,
        insight="""
            Only a cell that has just been painted can spread the paint further, so go
            straight to its four neighbours. A painted cell has lost the old color, which
            stops you from coming back to it. Doing so by recursion is a depth-first search.
        """,
        invariant="""
            Each cell that you have painted belongs to the area, and its neighbours have been
            tried or are about to be.
        """,
        outline="""
            note the old color; if it is the new one, return the picture
            to paint a cell:
                stop if it is outside the picture or lacks the old color
                give it the new color, then paint its four neighbours
            paint the clicked cell, and return the picture
        """,
        trap="""
            If the new color is the old one, painting marks nothing, and two neighbours call
            each other for ever. And read the old color before you paint the first cell.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if the area is too large for recursion?",
            """Keep the painted cells whose neighbours are still to be tried in a queue or a
            list. Plain Python stops at about 1,000 nested calls, which a 32 by 32 picture
            can exceed.""",
        ),
        FollowUp(
            "What if the paint also covers colors that are close to the old one?",
            """A painted cell may then still qualify, so its color no longer says that it was
            visited. Keep a set of seen cells, and compare each cell with the clicked cell's
            first color.""",
        ),
    ],
    related={
        "number_of_islands": "one fill for each group of cells",
        "max_area_of_island": "a fill that counts its cells",
    },
)
