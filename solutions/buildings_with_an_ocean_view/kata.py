from harness.generators.long_lists import FALLING, NEARLY_EQUAL, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, List

MAX_HEIGHT = 10**9
MAX_BUILDINGS = 10**5
HEIGHTS = List(Int(1, MAX_HEIGHT), 1, MAX_BUILDINGS)


def often_sloping_down(dice: Dice, size: int) -> Args:
    """In a row in no order, very few buildings have a view."""
    if dice.chance(0.5):
        return (HEIGHTS.random(dice, size),)
    return ([size - index + dice.randint(0, 3) for index in range(size)],)


KATA = Kata(
    number=1762,
    title="Buildings With an Ocean View",
    difficulty="medium",
    pattern="stack",
    statement="""
        heights gives the height of each building in a row, from left to right. The ocean
        lies beyond the right end. A building has a view of it if every building to its right
        is strictly lower.

        Return the indices of the buildings that have a view, smallest first. The leftmost
        building has index 0.
    """,
    entry=Method("findBuildings", heights=HEIGHTS, returns=List(Int())),
    examples=[
        Case([9, 5, 3, 7, 2], gives=[0, 3, 4], why="The 7 is in the way of the 5 and the 3."),
        Case([6, 6, 4], gives=[1, 2], why="A building of the same height is in the way too."),
    ],
    cases=[
        Case([1], gives=[0], why="one building"),
        Case([3, 3, 3], gives=[2], why="equal heights"),
        Case([1, 2, 5], gives=[2], why="a row that rises"),
        Case([5, 2, 1], gives=[0, 1, 2], why="a row that falls"),
        Case([5, 4, 3, 8], gives=[3], why="the last building is in the way of all"),
        Case([4, 1, 4, 1], gives=[2, 3], why="equal heights that are not neighbours"),
        Case([MAX_HEIGHT, MAX_HEIGHT - 1, 1], gives=[0, 1, 2], why="both bounds"),
    ],
    generate=often_sloping_down,
    worst=[
        *long_lists(HEIGHTS, FALLING, size=60_000),
        *long_lists(HEIGHTS, NEARLY_EQUAL, size=20_000),
    ],
    growth=Growth("the number of buildings", "n"),
    target="O(n) time and O(n) space, for n buildings",
    approaches=["brute_force", "monotonic_stack", "from_the_ocean"],
    ordinary="monotonic_stack",
    techniques={"monotonic_stack": ["stack"], "from_the_ocean": ["arrays and strings"]},
    follow_ups=[
        FollowUp(
            "Can you use O(1) space besides the answer?",
            """Walk from the ocean inland, with the greatest height so far. A building has a view
            if it is higher than that. Reverse the indices at the end. Unlike the stack, this
            needs the whole row before it can start.""",
        ),
        FollowUp(
            "What if there is an ocean at each end?",
            """Walk in once from each end. Every building that sees the left ocean is at or before
            every one that sees the right, so join the two lists. Only a single highest building
            can be in both.""",
        ),
    ],
    related={
        "daily_temperatures": "asks how far away the first higher item is",
        "trapping_rain_water": "also needs the highest bar to one side",
    },
    hints=Hints(
        signals="""
            With 100,000 buildings, each cannot look at all those to its right. Write down the
            heights of the buildings that have a view in each example. What do you notice, and
            must it always be so?
        """,
        brute_force="""
            For each building, check all those to its right. On a row that falls, no check ends
            early, so that takes O(n²) time.
        """,
        insight="""
            The buildings that still have a view get lower towards the ocean. So a new one can
            only block the latest of them, which calls for a monotonic stack.
        """,
        invariant="""
            The stack holds the indices that would be the answer if the row ended here. Their
            heights fall strictly from the bottom to the top.
        """,
        outline="""
            for each building, from the left:
                while the one on top of the stack is no higher: pop it
                push this building's index
            answer with the stack, from the bottom up
        """,
        trap="""
            A building of equal height blocks the view too. And one new building can block many,
            so a single pop is not enough.
        """,
    ),
)
