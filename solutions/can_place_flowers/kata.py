from itertools import groupby, pairwise

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Int, List

MAX_PLOTS = 2 * 10**4


def has_no_neighbours(flowerbed: list[int], n: int) -> bool:
    return (1, 1) not in pairwise(flowerbed)


def planted_at_random(dice: Dice, length: int, share: float) -> list[int]:
    bed = [0]
    for _ in range(length):
        bed.append(int(not bed[-1] and dice.chance(share)))
    return bed[1:]


def room_in(bed: list[int]) -> int:
    gaps = (len(list(run)) for plot, run in groupby([0, *bed, 0]) if plot == 0)
    return sum((gap - 1) // 2 for gap in gaps)


def near_the_limit(dice: Dice, size: int) -> Args:
    """Most ask for exactly as many as fit, or for one more, where any miscount shows."""
    bed = planted_at_random(dice, dice.randint(size, 2 * size), dice.choice((0.15, 0.3, 0.6)))
    n = dice.randint(0, len(bed)) if dice.chance(0.15) else room_in(bed) + dice.randint(0, 1)
    return bed, min(n, len(bed))


def just_enough_room(dice: Dice, size: int) -> Args:
    bed = planted_at_random(dice, size, 0.2)
    return bed, room_in(bed)


def one_too_many(dice: Dice, size: int) -> Args:
    return [0] * size, (size + 1) // 2 + 1


KATA = Kata(
    number=605,
    title="Can Place Flowers",
    difficulty="easy",
    pattern="greedy",
    statement="""
        flowerbed is a row of plots, in which 1 is a plot with a flower and 0 is an empty one.
        Two flowers may never stand in neighbouring plots, and none do so now.

        Return True if you can plant n more flowers in the empty plots and keep to that rule,
        and False if you cannot. The flowers that are there stay where they are.
    """,
    entry=Method(
        "canPlaceFlowers",
        flowerbed=List(Int(0, 1), 1, MAX_PLOTS),
        n=Int(0, MAX_PLOTS),
        returns=Bool(),
    ),
    rules=[
        Rule("no two neighbouring items of flowerbed are both 1", has_no_neighbours),
        Rule("n ≤ len(flowerbed)", lambda flowerbed, n: n <= len(flowerbed)),
    ],
    examples=[
        Case([0, 0, 1, 0, 0, 0, 1], 2, gives=True, why="Plant at indices 0 and 4."),
        Case([0, 1, 0, 0, 1, 0], 1, gives=False, why="Every empty plot is next to a flower."),
    ],
    cases=[
        Case([0], 0, gives=True, why="room, but nothing to plant"),
        Case([0], 1, gives=True, why="one empty plot"),
        Case([1], 0, gives=True, why="no room, and nothing to plant"),
        Case([1], 1, gives=False, why="one full plot"),
        Case([0, 0], 1, gives=True, why="two empty plots and one flower"),
        Case([0, 0], 2, gives=False, why="two empty plots and two flowers"),
        Case([0, 1], 1, gives=False, why="the first plot has a neighbour"),
        Case([1, 0], 1, gives=False, why="the last plot has a neighbour"),
        Case([0, 0, 0], 2, gives=True, why="both ends are needed"),
        Case([0, 0, 1], 1, gives=True, why="room only in the first plot"),
        Case([1, 0, 0], 1, gives=True, why="room only in the last plot"),
        Case([1, 0, 0, 0, 0, 1], 2, gives=False, why="two free plots are next to each other"),
        Case([0, 0, 0, 0, 0], 1, gives=True, why="more room than is needed"),
    ],
    generate=near_the_limit,
    worst=[
        Worst("a long bed with just enough room", just_enough_room, MAX_PLOTS),
        Worst("a long empty bed", one_too_many, MAX_PLOTS),
    ],
    growth=Growth("the number of plots", "n"),
    target="O(m) time and O(1) space, for m plots",
    approaches=["brute_force", "count_gaps", "plant_early"],
    ordinary="plant_early",
    techniques={"count_gaps": ["math", "greedy"], "plant_early": ["greedy"]},
    follow_ups=[
        FollowUp(
            "What if the plots form a ring?",
            """Start at a flower and go round to it again, so that every gap has a flower on both
            sides: a gap of g plots takes (g - 1) // 2. An empty ring of m plots takes m // 2,
            for m of 2 or more.""",
        ),
        FollowUp(
            "What if each plot has a value, and you want the highest total?",
            """Planting early is then no longer safe, since it may block a better plot. For each
            plot, keep the best total with a flower in it and the best without.""",
        ),
    ],
    related={
        "house_robber": "the same rule about neighbours, where places differ in value",
        "non_overlapping_intervals": "also takes what leaves the most room",
    },
    hints=Hints(
        signals="""
            Every flower counts the same, and affects only the plots on either side of it. A bed
            of 20,000 plots has far too many layouts to try. How many flowers fit in a gap of
            three empty plots? Of four, or five?
        """,
        brute_force="""
            At each plot that could take a flower, try both planting and not planting. That is
            an exponential number of layouts.
        """,
        insight="""
            Be greedy, and plant in the first plot that allows it. The first new flower of any
            other layout can be moved back to that plot, which only leaves more room for the rest.
        """,
        invariant="""
            The plots that you have passed hold as many new flowers as they can, and the last of
            those is as far left as it can be.
        """,
        outline="""
            for each plot, from the left:
                if it and both of its neighbours are empty:
                    count a flower, and remember that this plot is now taken
            answer whether the count has reached n
        """,
        trap="""
            A plot at an end has only one neighbour, and index -1 is the far end of the bed.
            There may be room for more than n, and n may be 0.
        """,
    ),
)
