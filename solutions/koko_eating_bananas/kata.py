from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**9
LONGEST = 10**4


def near_a_deadline(dice: Dice, size: int) -> Args:
    """h is often just what some speed needs, or an hour less."""
    top = 6 * size if size < 8 else 10 ** dice.randint(1, 9)
    piles = dice.ints(dice.randint(1 if size < 8 else 4, size + 1), 1, top)
    speed = dice.randint(1, max(piles))
    needed = sum(-(-pile // speed) for pile in piles)
    h = dice.choice((needed, needed, needed - 1, dice.randint(1, sum(piles) + 2)))
    return piles, min(BOUND, max(len(piles), h))


KATA = Kata(
    number=875,
    title="Koko Eating Bananas",
    difficulty="medium",
    pattern="binary search",
    statement="""
        Koko has h hours to eat some piles of bananas, where pile i holds piles[i] of them. She
        first fixes her speed, k, a whole number of at least 1. In each hour she eats k bananas
        from a single pile. If that pile has fewer than k left, she finishes it and rests until
        the hour is over.

        Return the lowest speed at which she eats everything within h hours.
    """,
    entry=Method(
        "minEatingSpeed", piles=List(Int(1, BOUND), 1, LONGEST), h=Int(1, BOUND), returns=Int()
    ),
    rules=[Rule("len(piles) ≤ h", lambda piles, h: len(piles) <= h)],
    examples=[
        Case([9, 4, 14], 6, gives=5, why="2 + 1 + 3 hours. At speed 4 it takes 3 + 1 + 4."),
        Case([8, 19, 2], 3, gives=19, why="There is only one hour for each pile."),
    ],
    cases=[
        Case([1], 1, gives=1, why="one banana"),
        Case([2, 2], BOUND, gives=1, why="far more hours than bananas"),
        Case([6, 6], 4, gives=3, why="piles that divide exactly"),
        Case([10, 10], 3, gives=10, why="a spare hour that does not help"),
        Case([BOUND], BOUND - 1, gives=2, why="one hour too few for speed 1"),
        Case([BOUND], BOUND, gives=1, why="just enough hours for speed 1"),
        Case([BOUND - 1], 2, gives=BOUND // 2, why="one huge pile"),
        Case([BOUND, BOUND], 3, gives=BOUND, why="the highest answer"),
    ],
    generate=near_a_deadline,
    worst=[
        Worst("many large piles and few hours", lambda d, n: (d.ints(n, 1, BOUND), 3 * n), LONGEST),
        Worst("many large piles and many hours", lambda d, n: (d.ints(n, 1, BOUND), BOUND), 3000),
    ],
    # The ordinary answer needs about a thirtieth of this.
    time_limit=1.5,
    growth=Growth("the number of piles", "n"),
    target="O(n log m) time and O(1) space, for n piles of at most m bananas",
    approaches=["brute_force", "search_the_speed"],
    techniques={"search_the_speed": ["binary search"]},
    follow_ups=[
        FollowUp(
            "What if she could start another pile within the same hour?",
            """No time is wasted then, so only the total matters. The speed is the total divided
            by h, rounded up. That is also a lower end for the search in this problem.""",
        ),
        FollowUp(
            "Can the upper end be tighter than the largest pile?",
            """Each of the n piles wastes less than an hour. So if h is above n, the total
            divided by h - n, rounded up, is fast enough. With many spare hours, that leaves
            very few speeds to search.""",
        ),
    ],
    related={
        "capacity_to_ship_packages_within_d_days": "the same search, with a greedy check",
        "first_bad_version": "the same boundary, with the check given to you",
    },
    ordinary="search_the_speed",
    hints=Hints(
        signals="""
            You are asked for the lowest value that works, out of up to a billion. The best
            speed is hard to work out directly. How hard is it to test one given speed?
        """,
        brute_force="""
            Try speed 1, then 2, and so on, adding up the hours for each. That is up to a
            billion passes over 10,000 piles.
        """,
        insight="""
            Eating faster never takes longer. So the speeds are too slow up to some point, and
            fast enough from there on. Search the speeds for that point: the piles need no
            order.
        """,
        invariant="""
            Every speed below low is too slow, and speed high is fast enough. At the start, the
            largest pile is a safe high, as each pile then takes one hour.
        """,
        outline="""
            low, high = 1, the largest pile
            while they differ:
                hours = the sum of each pile / middle, rounded up
                if hours is at most h: high = middle
                otherwise: low = middle + 1
            answer low
        """,
        trap="""
            Round up for each pile, not once for the total. Several speeds can take exactly h
            hours, or none may, so do not stop on an exact hit. Never test speed 0.
        """,
    ),
)
