from harness.generators.long_lists import (
    FALLING,
    SCATTERED,
    VALLEY,
    long_lists,
)
from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

TALLEST = 10**5
MOST = 2 * 10**4
HEIGHT = List(Int(0, TALLEST), 1, MOST)


def skyline(dice: Dice, size: int) -> Args:
    """Long enough for several pools, and low enough for walls of equal height."""
    if dice.chance(0.3):
        return (HEIGHT.random(dice, size),)
    return (dice.ints(size + 2, 0, dice.choice((2, 4, 9, 30))),)


KATA = Kata(
    number=42,
    title="Trapping Rain Water",
    difficulty="hard",
    pattern="two pointers",
    statement="""
        A row of bars stands on flat ground, with no gaps between them. Each is 1 wide, and
        height lists how tall they are, from left to right.

        Rain falls until no more can stay. Water runs off both ends of the row, so it stays only
        where there is a bar at least as high as it somewhere on each side. Return the area of
        the water that stays, in squares of 1 by 1.
    """,
    picture="""
        height = [3, 0, 1, 4, 1, 2] holds 6

                #
          # ~ ~ #
          # ~ ~ # ~ #
          # ~ # # # #
    """,
    entry=Method("trap", height=HEIGHT, returns=Int()),
    examples=[
        Case([3, 0, 1, 4, 1, 2], gives=6, why="3 and 2 in the first pool, and 1 in the second."),
        Case([1, 5, 2], gives=0, why="It all runs off."),
    ],
    cases=[
        Case([7], gives=0, why="one bar"),
        Case([0], gives=0, why="bare ground"),
        Case([4, 9], gives=0, why="two bars"),
        Case([2, 0, 2], gives=2, why="equal walls"),
        Case([3, 3, 3], gives=0, why="a flat top"),
        Case([0, 0, 3, 0, 0], gives=0, why="open ground on both sides"),
        Case([9, 1, 3, 1, 2], gives=3, why="the tallest bar first"),
        Case([2, 1, 3, 1, 9], gives=3, why="the tallest bar last"),
        Case([6, 1, 3, 1, 4, 1, 6], gives=20, why="peaks under water"),
        Case([5, 0, 5, 0, 5], gives=10, why="three tallest bars"),
        Case([TALLEST, 0, TALLEST], gives=TALLEST, why="the tallest walls"),
    ],
    generate=skyline,
    worst=[
        *long_lists(HEIGHT, SCATTERED, VALLEY),
        *long_lists(HEIGHT, FALLING, size=MOST // 2),
    ],
    growth=Growth("the number of bars", "n"),
    target="O(n) time and O(1) space, for n bars",
    approaches=["brute_force", "prefix_and_suffix", "monotonic_stack", "two_pointers"],
    techniques={
        "prefix_and_suffix": ["prefix sums", "dynamic programming"],
        "monotonic_stack": ["stack"],
        "two_pointers": ["two pointers"],
    },
    ordinary="two_pointers",
    follow_ups=[
        FollowUp(
            "What if the bars arrive one at a time, and you must report the water so far?",
            """Keep a stack of the bars that no later bar has topped. A new bar pops the lower
            ones, and each pop adds one flat layer of water. That takes O(1) time for each bar
            on average.""",
        ),
        FollowUp(
            "What if the bars stand on a grid?",
            """Water can now escape in any direction, so the two pointers become a whole rim.
            Keep the rim in a min-heap. Take out its lowest cell, fill each unvisited neighbour
            to that level, and add the neighbour to the rim. For n cells that takes O(n log n)
            time.""",
        ),
    ],
    related={
        "container_with_most_water": "also moves the lower end inward",
        "product_of_array_except_self": "each index needs one fact about each side",
    },
    hints=Hints(
        signals="""
            Pools come in awkward shapes, and can hide smaller peaks. Forget the pools, and look
            at a single bar: what decides how deep the water is above it? With 20,000 bars, you
            cannot search the row for each one.
        """,
        brute_force="""
            Above a bar, water rises to the lower of two heights: the tallest bar to its left,
            and the tallest to its right. Scanning for both from every bar takes 400 million
            steps.
        """,
        insight="""
            You need only the lower of those two walls. Come in from both ends, and remember the
            tallest bar met on each side. On the side where that is lower, it is the water
            level, whatever the middle holds.
        """,
        invariant="""
            The water above every bar outside the two pointers has been counted. Each side's
            wall is the tallest bar from that end up to its pointer.
        """,
        outline="""
            put a pointer at each end
            while they have not crossed:
                raise each side's wall to the bar at its pointer, if that is taller
                on the side with the lower wall:
                    add the wall's height minus the bar's
                    move that pointer inward
        """,
        trap="""
            Update a wall before you subtract the bar from it, or a new tallest bar gives
            negative water. And make sure that the bar where the pointers meet is accounted for.
        """,
    ),
)
