from harness.generators.graphs import every_pair, path
from harness.generators.networks import has_no_repeats, one_way_pairs, with_costs
from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Edges, Int, List, Record

CITIES, DEAREST = 100, 10**4
CITY = Int(0, CITIES - 1)


def are_cities(n: int, flights: Edges, src: int, dst: int, k: int) -> bool:
    return max(src, dst, k) < n and all(max(a, b) < n for a, b, _ in flights)


def cheap_but_long(dice: Dice, size: int) -> Args:
    """A line of cheap flights, and dearer ones that skip parts of it."""
    n = dice.randint(3 + size // 2, size + 3)
    order = dice.shuffled(list(range(n)))
    line = [pair for pair in path(order) if dice.chance(0.93)]
    others = [pair for pair in one_way_pairs(dice, n, dice.randint(n, 3 * n)) if pair not in line]
    flights = with_costs(dice, line, 1, 3) + with_costs(
        dice, others, 1, dice.choice((9, 30, DEAREST))
    )
    flights = dice.shuffled(flights[: n * (n - 1) // 2])
    return n, flights, order[0], order[-1], dice.randrange(dice.choice((n, min(n, 4))))


def dear_last_leg(dice: Dice, n: int) -> Args:
    """Countless cheap journeys, none of which arrives."""
    flights = with_costs(dice, one_way_pairs(dice, n - 1, (n - 1) * (n - 2) // 4), 1, 100)
    return n, [*flights, [n - 2, n - 1, DEAREST]], 0, n - 1, n // 4


def short_hops(dice: Dice, n: int) -> Args:
    """A flight costs the square of its length, so each further stop saves money."""
    flights = [[a, b, (b - a) ** 2] for a, b in every_pair(range(n)) if b - a <= 6]
    return n, dice.shuffled(flights), 0, n - 1, n // 2


KATA = Kata(
    number=787,
    title="Cheapest Flights Within K Stops",
    difficulty="medium",
    pattern="graphs",
    statement="""
        There are n cities, numbered from 0. Each item [a, b, price] of flights is a one-way
        flight from city a to city b.

        You want to go from city src to city dst, changing planes at most k times. So you may
        take up to k + 1 flights.

        Return the least total price of such a journey, or -1 if there is none.
    """,
    entry=Method(
        "findCheapestPrice",
        n=Int(2, CITIES),
        flights=List(Record(a=CITY, b=CITY, price=Int(1, DEAREST)), 0, CITIES * (CITIES - 1) // 2),
        src=CITY,
        dst=CITY,
        k=CITY,
        returns=Int(),
    ),
    rules=[
        Rule("a, b, src, dst and k are less than n", are_cities),
        Rule("src and dst differ", lambda n, flights, src, dst, k: src != dst),
        Rule(
            "there are at most n * (n - 1) / 2 flights",
            lambda n, flights, *_: len(flights) <= n * (n - 1) // 2,
        ),
        Rule(
            "a and b differ, and no two flights have the same a and b",
            lambda n, flights, *_: has_no_repeats(flights),
        ),
    ],
    examples=[
        Case(
            4,
            [[3, 1, 2], [1, 2, 2], [2, 0, 2], [3, 2, 7]],
            3,
            0,
            1,
            gives=9,
            why="Fly 3, 2, 0. Going by 1 as well would cost 6, but needs two changes.",
        ),
        Case(3, [[2, 0, 5], [0, 1, 5]], 2, 1, 0, gives=-1, why="There is no direct flight."),
    ],
    cases=[
        Case(2, [], 0, 1, 1, gives=-1, why="no flights"),
        Case(2, [[1, 0, DEAREST]], 1, 0, 0, gives=DEAREST, why="one direct flight"),
        Case(2, [[1, 0, 3]], 0, 1, 1, gives=-1, why="a flight the wrong way"),
        Case(
            3,
            [[0, 1, 1], [1, 2, 1], [0, 2, 9]],
            0,
            2,
            2,
            gives=2,
            why="more stops allowed than needed",
        ),
        Case(
            5,
            [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1], [3, 4, 1]],
            0,
            4,
            2,
            gives=7,
            why="the dearer way to a city leaves a stop to spare",
        ),
        Case(
            CITIES,
            [[a, a + 1, DEAREST] for a in range(CITIES - 1)],
            0,
            99,
            98,
            gives=990_000,
            why="the dearest journey",
        ),
    ],
    generate=cheap_but_long,
    max_random_size=20,
    worst=[
        Worst("thousands of cheap flights", dear_last_leg, CITIES),
        Worst("a long journey in short hops", short_hops, CITIES),
    ],
    target="O(k·(n + f)) time and O(n) space, for n cities and f flights",
    approaches=["brute_force", "memoized", "dijkstra", "bellman_ford"],
    techniques={
        "memoized": ["dynamic programming", "depth-first search"],
        "dijkstra": ["shortest paths"],
        "bellman_ford": ["shortest paths", "dynamic programming"],
    },
    ordinary="bellman_ford",
    hints=Hints(
        signals="""
            The price is to be least, but the number of flights has a limit too. The
            cheapest way to a city on your route may use up too many of them to be of any
            use.
        """,
        brute_force="""
            Try every journey of up to k + 1 flights. Their number multiplies with each flight,
            though many reach the same city after the same number.
        """,
        insight="""
            If you know the cheapest price of each city within r flights, one pass over the
            flights gives the cheapest within r + 1. Do that k + 1 times. This is the
            Bellman-Ford method for shortest paths, cut short.
        """,
        invariant="""
            After r rounds, each city's price is the least of any journey to it with at most r
            flights. A round reads only the prices of the round before.
        """,
        outline="""
            src costs 0, and no other city has a price
            k + 1 times:
                copy the prices
                for each flight from a city that has a price in the copy:
                    lower its far end to that price plus the fare, if that is less
            return the price of dst, or -1
        """,
        trap="""
            If a round reads prices that it has just written, it can take several flights at
            once. And k counts the changes, which is one fewer than the flights.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Why does plain Dijkstra's algorithm fail?",
            """It settles a city at its lowest price, and throws away dearer ways there. One of
            those may be the only way with enough flights left to finish.""",
        ),
        FollowUp(
            "How would you return the journey as well?",
            """For each round, record the flight that lowered each city's price. Walk back from
            dst through the rounds, skipping those in which the city did not change. That
            takes O(k·n) space.""",
        ),
    ],
    related={
        "network_delay_time": "cheapest routes with no limit",
        "coin_change": "another table built one step at a time",
    },
)
