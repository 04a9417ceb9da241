from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Rule,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

HEAVIEST = 3 * 10**4
MOST = 5 * 10**4
WEIGHT = Int(1, HEAVIEST)


def crowd(dice: Dice, size: int) -> Args:
    """Many pairs weigh just the limit, or one more or less."""
    limit = dice.choice((dice.randint(1, 12), dice.randint(5, 30), WEIGHT.random(dice, size)))
    people = dice.ints(size, 1, limit)
    partners = [limit - weight + dice.randint(-1, 1) for weight in people if dice.chance(0.4)]
    return dice.shuffled(people + [weight for weight in partners if 1 <= weight <= limit]), limit


KATA = Kata(
    number=881,
    title="Boats to Save People",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        people lists the weights of some people who must cross a river. A boat makes one trip,
        with one person or two, and their total weight may be at most limit. Nobody is too heavy
        to go alone.

        Return the fewest boats that can carry everyone.
    """,
    entry=Method("numRescueBoats", people=List(WEIGHT, 1, MOST), limit=WEIGHT, returns=Int()),
    rules=[Rule("no weight is above limit", lambda people, limit: max(people) <= limit)],
    examples=[
        Case([6, 2, 9, 4, 7], 10, gives=3, why="9 goes alone, 7 with 2, and 6 with 4."),
        Case([1, 1, 1], 8, gives=2, why="A boat has only two seats."),
    ],
    cases=[
        Case([1], 1, gives=1, why="one person"),
        Case([2], 9, gives=1, why="one light person"),
        Case([4, 5], 9, gives=1, why="a pair at the limit"),
        Case([5, 5], 9, gives=2, why="a pair just over the limit"),
        Case([7, 7, 7], 7, gives=3, why="everyone is at the limit"),
        Case([3, 3, 3, 3, 3], 6, gives=3, why="everyone is at half the limit"),
        Case([1, 2, 8, 9], 10, gives=2, why="the light must not share with each other"),
        Case([1] * 6, 50, gives=3, why="all would fit in one boat by weight"),
        Case([HEAVIEST, 1, HEAVIEST - 1], HEAVIEST, gives=2, why="the highest limit"),
    ],
    generate=crowd,
    worst=[
        Worst(
            "a large crowd of all weights", lambda d, n: (d.ints(n, 1, HEAVIEST), HEAVIEST), MOST
        ),
        Worst(
            "a large crowd in which nobody can share",
            lambda d, n: (d.ints(n, 51, 100), 100),
            MOST // 5,
        ),
    ],
    growth=Growth("the number of people", "n"),
    target="O(n log n) time and O(n) space, for n people",
    approaches=["brute_force", "two_pointers", "counting_sort"],
    techniques={
        "two_pointers": ["two pointers", "greedy"],
        "counting_sort": ["two pointers", "greedy"],
    },
    ordinary="two_pointers",
    follow_ups=[
        FollowUp(
            "Why is it safe to give the heaviest person the lightest partner?",
            """Take a best plan in which they are apart, though they fit together. Swap the
            lightest with the heaviest's partner, if any. That partner fitted with the
            heaviest, so fits with anyone, and no boat is added.""",
        ),
        FollowUp(
            "What if a boat has any number of seats?",
            """That is bin packing, which is NP-hard, and no greedy rule is always right. For
            about 20 people or fewer, use dynamic programming over subsets.""",
        ),
    ],
    related={
        "two_sum_ii_input_array_is_sorted": "the same sweep over a sorted list",
        "container_with_most_water": "another proof that one end can be settled",
    },
    hints=Hints(
        signals="""
            A boat takes two at most, the order of the list means nothing, and there can be
            50,000 people. Who is the hardest person to find a partner for?
        """,
        brute_force="""
            Take the heaviest person left, and search all the others for a partner who fits.
            That is O(n²) for n people.
        """,
        insight="""
            If the heaviest cannot share with the lightest, they cannot share with anyone. If
            they can, nothing is lost by letting them. Sorting puts those two at the ends.
        """,
        invariant="""
            The people between the two pointers, ends included, are still waiting. The boats
            sent so far are part of some best plan.
        """,
        outline="""
            sort the weights, and point at both ends
            while anyone is waiting:
                if the lightest and the heaviest fit together: the lightest boards
                the heaviest boards
                count one boat
        """,
        trap="""
            When the pointers meet, one person still needs a boat. A total equal to the limit is
            allowed, and a third passenger never is.
        """,
    ),
)
