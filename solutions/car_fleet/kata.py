from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**6
MOST = 10**5


def traffic(dice: Dice, size: int) -> Args:
    """On a short road with low speeds, ties are common."""
    count = dice.randint(1 + (size > 2), size + 1)
    target = count + dice.randint(0, dice.choice((2, 3 * size, 3 * size, 1000)))
    position = dice.distinct(count, 0, target - 1)
    if dice.chance(0.3):
        hours = dice.randint(1, 4)
        speed = [max(1, (target - start) // hours + dice.randint(-1, 1)) for start in position]
    else:
        speed = dice.ints(count, 1, dice.choice((2, 4, 10, 3 * size, BOUND)))
    return target, position, speed


def never_meeting(dice: Dice, size: int) -> Args:
    position = dice.distinct(size, 0, 10 * size - 1)
    return 10 * size, position, [start + 1 for start in position]


def scattered(dice: Dice, size: int) -> Args:
    return BOUND, dice.distinct(size, 0, BOUND - 1), dice.ints(size, 1, BOUND)


def slow_leader(dice: Dice, size: int) -> Args:
    return 2 * size, [*range(size)], [*range(2, size + 1), 1]


KATA = Kata(
    number=853,
    title="Car Fleet",
    difficulty="medium",
    pattern="stack",
    statement="""
        Cars drive along a road with one lane, towards a finish at kilometre target. They all
        set off at once. Car i starts at kilometre position[i], at speed[i] kilometres an hour.

        No car can overtake. One that catches up with the car ahead stays with it from then on,
        at the same position and at the slower speed. Cars that are together form one fleet,
        and a car alone is a fleet too. Catching up exactly at the finish still counts.

        Return how many fleets cross the finish.
    """,
    entry=Method(
        "carFleet",
        target=Int(1, BOUND),
        position=List(Int(0, BOUND - 1), 1, MOST, distinct=True),
        speed=List(Int(1, BOUND), 1, MOST),
        returns=Int(),
    ),
    rules=[
        Rule("position and speed are equally long", lambda t, p, s: len(p) == len(s)),
        Rule("every position is less than target", lambda t, p, s: max(p) < t),
    ],
    examples=[
        Case(
            20,
            [8, 14, 0, 17],
            [6, 2, 4, 3],
            gives=3,
            why="Only the car from 8 catches another: the one from 14, at kilometre 17.",
        ),
        Case(9, [3, 6], [2, 1], gives=1, why="They meet exactly at the finish."),
    ],
    cases=[
        Case(1, [0], [1], gives=1, why="one car on the shortest road"),
        Case(7, [0, 1, 2], [3, 3, 3], gives=3, why="equal speeds"),
        Case(30, [0, 10, 20], [5, 10, 1], gives=1, why="a fast car is held up, and then caught"),
        Case(10, [0, 3], [3, 2], gives=1, why="caught up within the last hour"),
        Case(10, [0, 5], [3, 2], gives=2, why="it would catch up only after the finish"),
        Case(50, [1, 49], [49, 1], gives=1, why="a tie that 1 / 49 * 49 would miss"),
        Case(10, [0, 3, 9], [30, 21, 3], gives=1, why="a tie at a third of an hour"),
        Case(BOUND, [0, BOUND - 1], [1, BOUND], gives=2, why="the longest and shortest times"),
        Case(1000, [0, 1], [999, 998], gives=1, why="caught by a hair"),
        Case(1000, [0, 1], [1001, 1000], gives=2, why="missed by a hair"),
    ],
    generate=traffic,
    worst=[
        Worst("many cars that never meet", never_meeting, 30_000),
        Worst("many cars at any speeds", scattered, 15_000),
        Worst("many cars behind a slow one", slow_leader, 15_000),
    ],
    growth=Growth("the count of cars", "n"),
    target="O(n log n) time and O(n) space, for n cars",
    approaches=["brute_force", "stack", "slowest_ahead"],
    techniques={"stack": ["stack", "sorting"], "slowest_ahead": ["sorting", "greedy"]},
    ordinary="stack",
    follow_ups=[
        FollowUp(
            "Can you compare arrival times without floats?",
            """For distances a and b at speeds u and v, a / u > b / v exactly when a * v > b * u.
            Keep the distance and speed of the fleet ahead, and multiply.""",
        ),
        FollowUp(
            "How would you find the size of each fleet?",
            """Keep a count with each arrival time. A car that starts a fleet adds a count of 1,
            and a car that catches up raises the latest count.""",
        ),
        FollowUp(
            "Can you avoid the sort?",
            """Positions are distinct whole numbers below target, so write each time at its
            position in a list, and read that backwards. It takes O(n + target) time.""",
        ),
    ],
    related={
        "asteroid_collision": "moving things that meet their neighbours",
        "merge_intervals": "sort, then join each item to the last group or start a new one",
    },
    hints=Hints(
        signals="""
            Nobody overtakes, so the cars keep their order, and a car is affected only by those
            ahead. You are asked about the finish alone, not where or when cars meet.
        """,
        brute_force="""
            Work out when each car would finish on an empty road. It leads a fleet if every car
            ahead would finish sooner. Checking that for each car compares every pair.
        """,
        insight="""
            Take the cars from the finish backwards. A car that would arrive no later than the
            fleet just ahead must catch it. Otherwise it never does, and it leads a new fleet.
        """,
        invariant="""
            A stack has the arrival time of each fleet among the cars seen so far. The times
            rise, and the top one is that of the fleet just ahead of the next car.
        """,
        outline="""
            sort the cars by position, nearest to the finish first
            for each car:
                time = the distance left / its speed
                if there is no fleet yet, or time is later than the top: push it
            answer with the height of the stack
        """,
        trap="""
            A car that has joined a fleet no longer arrives at its own time, so do not compare
            the next car with that. Times are not whole numbers, and a tie makes one fleet.
        """,
    ),
)
