from itertools import accumulate, pairwise

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

LONGEST, BOUND = 10**5, 10**4
AMOUNTS = List(Int(0, BOUND), 1, LONGEST)


def one_start_at_most(gas: list[int], cost: list[int]) -> bool:
    """The first lowest balance works, if any does. The surplus may let a later one work too."""
    *balances, total = accumulate((got - spent for got, spent in zip(gas, cost)), initial=0)
    lowest = min(balances)
    later = balances[balances.index(lowest) + 1 :]
    return total < 0 or all(balance > lowest + total for balance in later)


def circuit(dice: Dice, tanks: list[int], start: int, most: int) -> Args:
    """Stations that leave these amounts in the tank, leg by leg, if you set out from start."""
    gains = [after - before for before, after in pairwise([0, *tanks])]
    gains = gains[len(gains) - start :] + gains[: len(gains) - start]
    extras = dice.ints(len(gains), 0, most)
    gas = [extra + max(gain, 0) for extra, gain in zip(extras, gains)]
    return gas, [got - gain for got, gain in zip(gas, gains)]


def close_call(dice: Dice, size: int) -> Args:
    """The lap ends just short, just level or just ahead, and is never so low on the way."""
    left = dice.choice((-3, -1, -1, 0, 0, 0, 0, 1, 2))
    tanks = dice.ints(size, max(left, 0) + 1, dice.choice((4, 9, 9, BOUND // 2)))
    return circuit(dice, [*tanks, left], dice.randint(0, size), dice.choice((0, 3, 9)))


def level_road(dice: Dice, size: int) -> Args:
    return circuit(dice, [1] * (size - 1) + [0], size - 1, 9)


def late_shortfall(dice: Dice, size: int) -> Args:
    return circuit(dice, [*range(1, size), -1], 0, 9)


KATA = Kata(
    number=134,
    title="Gas Station",
    difficulty="medium",
    pattern="greedy",
    statement="""
        A ring road has stations numbered from 0. Station i gives you gas[i] units of
        fuel, and the drive from it to the next station burns cost[i]. After the last
        station comes station 0.

        You pick a station and start there with an empty tank, which can hold any
        amount. You fill up at each station, the first included. The tank may reach 0,
        but may never go below it.

        Return the station from which you can drive one whole lap, back to that station,
        or -1 if there is none. At most one station works.
    """,
    entry=Method("canCompleteCircuit", gas=AMOUNTS, cost=AMOUNTS, returns=Int()),
    rules=[
        Rule("gas and cost have the same length", lambda gas, cost: len(gas) == len(cost)),
        Rule("at most one starting station works", one_start_at_most),
    ],
    examples=[
        Case(
            [3, 1, 6, 2],
            [2, 5, 2, 3],
            gives=2,
            why="The four drives leave 4, 3, 4 and 0 in the tank.",
        ),
        Case([4, 1, 2], [2, 3, 3], gives=-1, why="From 0, you run dry on the last drive."),
    ],
    cases=[
        Case([0], [0], gives=0, why="one station, and a free drive"),
        Case([5], [4], gives=0, why="one station with fuel to spare"),
        Case([4], [5], gives=-1, why="one station with too little"),
        Case([BOUND], [BOUND], gives=0, why="one station with just enough"),
        Case([2, 0], [1, 1], gives=0, why="the tank is empty just as the lap ends"),
        Case([0, 0, BOUND], [1, BOUND - 1, 0], gives=2, why="only the last station works"),
        Case([3, 3, 5, 0], [0, 0, 0, 11], gives=0, why="the richest station is the wrong start"),
        Case([BOUND] * 3 + [0] * 3, [0] * 3 + [BOUND] * 3, gives=0, why="a very full tank"),
    ],
    generate=close_call,
    worst=[
        Worst("a long road on which most stations break even", level_road, 40_000),
        Worst("a long road that falls short at the very end", late_shortfall, 3000),
        Worst(
            "a long road of ups and downs",
            lambda d, n: circuit(d, [*d.ints(n - 1, 1, 99), 0], n // 2, 99),
            10_000,
        ),
    ],
    growth=Growth("the number of stations", "n"),
    target="O(n) time and O(1) space, for n stations",
    approaches=["brute_force", "lowest_point", "restart_when_dry"],
    techniques={"lowest_point": ["prefix sums"], "restart_when_dry": ["greedy"]},
    ordinary="restart_when_dry",
    follow_ups=[
        FollowUp(
            "Why is there no need to drive the part of the lap before start?",
            """That part is made of stretches that each ended in debt, and never dipped below 0
            before their end. So the deepest debt in it comes at its very end. If the whole lap
            does not lose fuel, what you gained from start onward covers that debt.""",
        ),
        FollowUp(
            "What if several stations may work, and you want them all?",
            """Write down the running balance of gas less cost over two laps. A station works if
            none of the next n balances, for n stations, is below the one at that station. A
            sliding minimum checks them all in O(n) time.""",
        ),
    ],
    related={
        "maximum_subarray": "also drops a stretch as soon as its sum is negative",
        "maximum_sum_circular_subarray": "another ring that one straight pass can handle",
    },
    hints=Hints(
        signals="""
            Only the difference between gas[i] and cost[i] matters, and 100,000 stations leave
            time for about one lap in all. Ask what a failed attempt tells you about other
            starts.
        """,
        brute_force="""
            Drive a lap from each station until the tank goes below 0. If most attempts fail
            late, that is O(n²) for n stations.
        """,
        insight="""
            If you set out from a and first run dry after b, you reached each station between
            them with 0 or more in the tank. Starting at one of those with nothing cannot go
            better.
        """,
        invariant="""
            Every station before start has been ruled out, and tank is what you hold after
            driving from start to here without running dry.
        """,
        outline="""
            if there is less gas than cost in all, answer -1
            for each station:
                add its gas to the tank, and take off its cost
                if the tank is below 0:
                    empty it, and make the next station the start
            answer with the start
        """,
        trap="""
            Reaching the end of the list is not a whole lap, so something must vouch for the
            rest. And arriving with exactly 0 is not a failure.
        """,
    ),
)
