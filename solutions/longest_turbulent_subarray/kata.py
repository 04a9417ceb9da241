from harness.generators.long_lists import RISING, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**9
ARR = List(Int(0, BOUND), 1, 4 * 10**4)


def mostly_turning(dice: Dice, size: int) -> Args:
    """Steps that usually turn, and sometimes stay level or go on the same way."""
    way, values = dice.choice((1, -1)), [0]
    for _ in range(dice.randint(size, 2 * size)):
        way *= dice.choice((-1, -1, -1, 1))
        values.append(values[-1] + way * dice.choice((0, 1, 1, 1, 2, 3)))
    shift = BOUND - max(values) if dice.chance(0.1) else -min(values)
    return ([value + shift for value in values],)


def two_long_stretches(dice: Dice, size: int) -> Args:
    values = [value + at % 2 * 500 for at, value in enumerate(dice.ints(size, 0, 499))]
    values[size // 8 + 1] = values[size // 8]
    return (values,)


KATA = Kata(
    number=978,
    title="Longest Turbulent Subarray",
    difficulty="medium",
    pattern="greedy",
    statement="""
        An unbroken stretch of arr is turbulent if its steps, from each item to the
        next, go up and down by turns. The first step may go either way, but no step may
        stay level. So [2, 6, 1, 3] and [5, 4] are turbulent, and so is any single item.

        Return the number of items in the longest turbulent stretch.
    """,
    entry=Method("maxTurbulenceSize", arr=ARR, returns=Int()),
    examples=[
        Case([1, 3, 7, 2, 5, 5, 0], gives=4, why="3, 7, 2, 5 goes up, down and up."),
        Case([9, 6, 2], gives=2, why="Both steps go down, so only one can be used."),
    ],
    cases=[
        Case([0], gives=1, why="one item"),
        Case([4, 4], gives=1, why="two equal items"),
        Case([0, 0, 0, 0], gives=1, why="every step is level"),
        Case([0, BOUND], gives=2, why="one step up"),
        Case([BOUND, 0, BOUND], gives=3, why="the whole list, starting downward"),
        Case([3, 3, 5, 1], gives=3, why="a level step comes first"),
        Case([1, 5, 5, 1], gives=2, why="a level step between a rise and a fall"),
        Case([5, 1, 2, 3, 1, 4], gives=4, why="two stretches share an item"),
    ],
    generate=mostly_turning,
    worst=[
        Worst("a long list that nearly always turns", two_long_stretches, ARR.max_length),
        *long_lists(ARR, SCATTERED, RISING, size=3000),
    ],
    growth=Growth("the length of arr", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sliding_window", "up_and_down"],
    techniques={"sliding_window": ["sliding window"], "up_and_down": ["dynamic programming"]},
    ordinary="up_and_down",
    follow_ups=[
        FollowUp(
            "What if you may skip items, and want the longest such subsequence?",
            """Keep up and down, but never reset them. A rise sets up to down + 1, a fall sets
            down to up + 1, and a level step changes nothing. The answer is the larger at the
            end.""",
        ),
        FollowUp(
            "How would you count all the turbulent stretches?",
            """If the longest one that ends at an item has k items, then exactly k end there,
            one for each start. So add up max(up, down) over all the items.""",
        ),
    ],
    related={
        "maximum_subarray": "also keeps the best stretch that ends at each item",
        "maximum_product_subarray": "two running values that feed each other",
        "candy": "also depends only on the rises and falls",
    },
    hints=Hints(
        signals="""
            The stretch is unbroken, and the sizes of the steps do not matter, only their
            directions. Ask what you must know about a stretch to tell whether the next item
            extends it.
        """,
        brute_force="""
            From each start, walk on for as long as the steps keep turning. On a list that
            always turns, that is O(n²) for n items.
        """,
        insight="""
            A rise can extend only a stretch whose last step fell, and a fall only one whose
            last step rose. So two lengths say all that matters about the past.
        """,
        invariant="""
            up is the length of the longest turbulent stretch that ends at this item with a
            rise, and down the same with a fall. Each is 1 if there is none.
        """,
        outline="""
            up = down = best = 1
            for each step:
                if it rises: up = down + 1, and down = 1
                if it falls: down = up + 1, and up = 1
                if it is level: both are 1
                raise best to the larger of them
        """,
        trap="""
            There are two ways for a stretch to break. After a second rise in a row, the new
            stretch already has two items. After a level step it has only one.
        """,
    ),
)
