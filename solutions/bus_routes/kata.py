from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MAX_ROUTES = 500
MAX_STOPS = 10**5
STOP = Int(0, 10**6 - 1)


def network(dice: Dice, size: int) -> Args:
    """Each route has new stops and mostly meets a recent one, so that trips take several buses."""
    routes: list[list[int]] = []
    count = 0
    for _ in range(dice.randint(1 + size // 2, size + 1)):
        route = list(range(count, count + dice.randint(1, 3)))
        if routes and dice.chance(0.92):
            route.append(dice.choice(dice.choice(routes[-2:])))
        if routes and dice.chance(0.25):
            route.append(dice.randrange(count))
        count = 1 + max(route)
        routes.append(sorted(set(route)))
    # The last two stops are on no route.
    names = dice.distinct(count + 2, 0, dice.choice((count + 1, count + 1, 200)))
    ends = [dice.choice(routes[0]), dice.choice(routes[-1])]
    source, target = dice.ints(2, 0, count + 1) if dice.chance(0.3) else dice.shuffled(ends)
    routes = [dice.shuffled([names[stop] for stop in route]) for route in routes]
    return dice.shuffled(routes), names[source], names[target]


def long_route(dice: Dice, size: int) -> Args:
    """The trip takes a short route, then one with this many stops, then another short one."""
    source, *stops, target = dice.distinct(min(size, MAX_STOPS - 4) + 2, STOP.low, STOP.high)
    return [[source, stops[0]], stops, [stops[-1], target]], source, target


def many_changes(dice: Dice, size: int) -> Args:
    count = min(size, MAX_ROUTES)
    routes = [list(range(9 * at, 9 * at + 10)) for at in range(count)]
    return dice.shuffled(routes), 0, 9 * count


def busy_centre(dice: Dice, size: int) -> Args:
    """All routes but one share a few stops, and none of them meets that one."""
    routes = [dice.distinct(10, 0, 29) for _ in range(min(size, MAX_ROUTES) - 1)]
    return [*routes, [30, 31]], routes[0][0], 31


KATA = Kata(
    number=815,
    title="Bus Routes",
    difficulty="hard",
    pattern="graphs",
    statement="""
        Each item of routes lists the stops of one bus, which drives round them in a loop for
        ever. So once you are on a bus, you can get off at any of its stops. There you may board
        any other bus that calls at the same stop.

        You stand at the stop source, on no bus, and cannot walk between stops. Return the fewest
        buses that you must board to get to the stop target, or -1 if you cannot get there.
        Either stop may be one at which no bus calls.
    """,
    entry=Method(
        "numBusesToDestination",
        routes=List(List(STOP, 1, MAX_STOPS, distinct=True), 1, MAX_ROUTES),
        source=STOP,
        target=STOP,
        returns=Int(),
    ),
    rules=[
        Rule(
            "the lengths of the routes add up to at most 100,000",
            lambda routes, source, target: sum(map(len, routes)) <= MAX_STOPS,
        )
    ],
    examples=[
        Case(
            [[4, 8, 2], [9, 5], [5, 0, 4]],
            2,
            9,
            gives=3,
            why="Ride from 2 round to 4, then from 4 to 5, and then from 5 to 9.",
        ),
        Case([[1, 3], [6, 2, 7]], 3, 7, gives=-1, why="The two buses share no stop."),
        Case([[4, 6]], 6, 6, gives=0, why="You are there already."),
    ],
    cases=[
        Case([[0]], 0, 0, gives=0, why="a route of one stop"),
        Case([[1, 2]], 5, 5, gives=0, why="you are there already, and no bus calls there"),
        Case([[1, 2]], 7, 2, gives=-1, why="no bus calls at the source"),
        Case([[1, 2]], 1, 7, gives=-1, why="no bus calls at the target"),
        Case([[1, 2, 3, 4, 0]], 4, 2, gives=1, why="the target comes earlier on the route"),
        Case([[1, 2], [2, 3], [3, 4], [1, 5, 6, 7, 4]], 1, 4, gives=1, why="one long ride is best"),
        Case([[3, 4], [2, 3], [1, 2], [0, 1]], 0, 4, gives=4, why="the last bus is listed first"),
        Case([[1, 2], [1, 2], [2], [2, 0]], 1, 0, gives=2, why="two buses have the same route"),
        Case([[STOP.high, 0], [0, 500]], 500, STOP.high, gives=2, why="the highest stop number"),
    ],
    generate=network,
    random_cases=200,
    max_random_size=24,
    worst=[
        Worst("a route with thousands of stops", long_route, 50_000),
        Worst("a trip that needs hundreds of buses", many_changes, MAX_ROUTES),
        Worst("hundreds of buses that share a few stops", busy_centre, MAX_ROUTES),
    ],
    growth=Growth("the total length of the routes", "n"),
    target="O(n) time and O(n) space, for routes of total length n",
    approaches=["brute_force", "routes_as_sets", "ride_each_bus_once"],
    techniques={
        "routes_as_sets": ["breadth-first search"],
        "ride_each_bus_once": ["breadth-first search"],
    },
    ordinary="ride_each_bus_once",
    follow_ups=[
        FollowUp(
            "How would you say which buses to take, and where to change?",
            """When a stop is first reached, note the bus and the stop at which it was boarded.
            Follow these back from target, and reverse the list.""",
        ),
        FollowUp(
            "What if each bus has its own fare?",
            """Make a node of each stop and each bus. Boarding costs the fare, and getting off is
            free. Dijkstra's algorithm then finds the cheapest trip, over two edges for each item
            of a route.""",
        ),
        FollowUp(
            "What if there are many trips to plan on one network?",
            """Search once from each bus, to fill a table of the changes needed between any two
            buses. A trip is then the best entry between a bus at source and a bus at target.""",
        ),
    ],
    related={
        "word_ladder": "also reaches neighbours through groups, without listing every pair",
        "open_the_lock": "fewest moves, in a graph that is never stored",
    },
    hints=Hints(
        signals="""
            You pay for boarding, and nothing for the stops that you pass. There are at most 500
            buses, but one may have 100,000 stops. What should count as one step, and is it ever
            worth boarding a bus twice?
        """,
        brute_force="""
            Link each stop to every other on the same route, and look for the shortest way. One
            route of 100,000 stops then makes ten billion links.
        """,
        insight="""
            Map each stop to the buses that call there, and run a breadth-first search in which a
            round is one more bus. The first boarding of a bus reaches all of its stops, so cross
            it off.
        """,
        invariant="""
            After k rounds, the front holds the stops that need exactly k buses. Every bus that
            has been boarded has had all of its stops marked.
        """,
        outline="""
            map each stop to its buses
            the front is just source, with 0 buses
            while the front is not empty:
                if it holds target: answer with the count
                for each bus, not yet boarded, at a stop of the front:
                    cross it off, and put its unmarked stops in the next front
                count one more bus
            answer -1
        """,
        trap="""
            If source is target the answer is 0, even if no bus calls there. Marking stops alone
            gives right answers, but reads a long route again at each of its stops.
        """,
    ),
)
