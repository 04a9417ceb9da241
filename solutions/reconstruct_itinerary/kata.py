from collections import Counter
from itertools import pairwise, product

from harness.generators.networks import is_connected
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import UPPERCASE, Dice, List, Text

TICKETS = 300
AIRPORT = Text(3, 3, UPPERCASE)
Tickets = list[list[str]]


def legs(route: str | list[str]) -> Tickets:
    return [[a, b] for a, b in pairwise(route.split() if isinstance(route, str) else route)]


def has_a_route(tickets: Tickets) -> bool:
    """All is connected, and no airport but JFK, once, is left more often than it is entered."""
    number = {"JFK": 0}
    edges = [[number.setdefault(code, len(number)) for code in ticket] for ticket in tickets]
    surplus = Counter(a for a, _ in edges) - Counter(b for _, b in edges)
    return surplus <= Counter([0]) and is_connected(len(number), edges)


def trip(dice: Dice, size: int) -> Args:
    airports = [
        "JFK",
        *dice.sample(
            ("AMS", "AKL", "BER", "JFA", "LIM", "OSL", "ZRH"), dice.randint(2, 3 + size // 4)
        ),
    ]
    route = ["JFK"]
    for _ in range(dice.randint(1 + size // 2, size + 2)):
        route.append(dice.choice([code for code in airports if code != route[-1]]))
    return (dice.shuffled(legs(route)),)


def codes(dice: Dice, count: int) -> list[str]:
    return ["".join(code) for code in dice.sample(list(product("BCDEFGHKLMN", repeat=3)), count)]


def round_trips(hub: str, others: list[str]) -> list[str]:
    return [code for other in others for code in (hub, other)] + [hub]


def tempting(dice: Dice, count: int) -> Args:
    """The first flight in the alphabet leads to many round trips, and never back."""
    return (dice.shuffled(legs(["JFK", "ZRH", "JFK", *round_trips("AMS", codes(dice, count))])),)


KATA = Kata(
    number=332,
    title="Reconstruct Itinerary",
    difficulty="hard",
    pattern="graphs",
    statement="""
        Each item [a, b] of tickets is a ticket for one flight from airport a to airport b. Two
        tickets may be alike. A traveller starts at "JFK" and uses every ticket exactly once,
        each flight leaving from where the last one landed. There is at least one way to do
        that.

        Return the airports in the order visited, starting with "JFK". If there are several
        ways, return the first in alphabetical order: at the first place where two lists differ,
        the one with the earlier code wins.
    """,
    entry=Method(
        "findItinerary", tickets=List(List(AIRPORT, 2, 2), 1, TICKETS), returns=List(Text())
    ),
    rules=[
        Rule(
            "the two airports of a ticket differ", lambda tickets: all(a != b for a, b in tickets)
        ),
        Rule('some route from "JFK" uses every ticket once', has_a_route),
    ],
    examples=[
        Case(
            [["JFK", "OSL"], ["BER", "JFK"], ["OSL", "JFK"], ["JFK", "BER"]],
            gives=["JFK", "BER", "JFK", "OSL", "JFK"],
            why="Either round trip could be first, and BER is before OSL.",
        ),
        Case(
            [["JFK", "AMS"], ["JFK", "LIM"], ["LIM", "JFK"]],
            gives=["JFK", "LIM", "JFK", "AMS"],
            why="Flying to AMS first would strand you with two tickets.",
        ),
    ],
    cases=[
        Case(legs("JFK AMS"), gives=["JFK", "AMS"], why="one ticket"),
        Case(legs("JFK AMS JFK AMS JFK"), why="tickets that are alike"),
        Case(legs("JFK OSL ZRH OSL AMS BER"), why="a dead end two flights long"),
        Case(legs("JFK AMS JFK AKL JFK"), why="codes with the same first letter"),
        Case(legs("JFK ZRH JFK AMS BER AMS"), why="a loop from which there is no way back"),
    ],
    generate=trip,
    max_random_size=14,
    worst=[
        Worst(
            "many round trips from one airport",
            lambda d, n: (d.shuffled(legs(round_trips("JFK", codes(d, n // 2)))),),
            TICKETS,
        ),
        Worst("one long journey", lambda d, n: (d.shuffled(legs(["JFK", *codes(d, n)])),), TICKETS),
        # Small, since backtracking is a reference and must pass the cases.
        Worst("round trips from a second airport", tempting, 8),
    ],
    growth=Growth("the number of tickets", "n"),
    target="O(t log t) time and O(t) space, for t tickets",
    approaches=["backtracking", "hierholzer", "hierholzer_with_a_stack"],
    techniques={
        "backtracking": ["backtracking"],
        "hierholzer": ["depth-first search"],
        "hierholzer_with_a_stack": ["depth-first search"],
    },
    ordinary="hierholzer",
    hints=Hints(
        signals="""
            Every ticket is used once, but an airport may be visited many times. Try always
            taking the first flight in the alphabet, and look at where you are when you get
            stuck.
        """,
        brute_force="""
            Try the flights in alphabetical order, and take a flight back whenever you are
            stranded with tickets left. One early mistake can cost every ordering of the flights
            after it.
        """,
        insight="""
            The first airport at which you are stuck must be the end of the whole trip. So undo
            nothing: write that airport down as the last, step back, and use up any tickets left
            there in the same way.
        """,
        invariant="""
            The airports written down are the end of the final route, backwards. An airport is
            written only when no ticket out of it is left.
        """,
        outline="""
            sort each airport's destinations
            to visit an airport:
                while it has a ticket left:
                    use up the first in the alphabet, and visit its destination
                write the airport down
            visit "JFK", and reverse what is written
        """,
        trap="""
            Cross off tickets, not airports, and keep both of two tickets that are alike. Write
            an airport down as you leave its call, not as you enter it.
        """,
    ),
    too_slow=["backtracking"],
    follow_ups=[
        FollowUp(
            "How would you check that such a route exists?",
            """All the tickets must be reachable from JFK. And each airport needs as many
            flights in as out, except that JFK may have one more out if one other airport has
            one more in.""",
        ),
        FollowUp(
            "What if every airport, not every ticket, had to be used exactly once?",
            """That is a Hamiltonian path, for which no quick method is known. You would
            backtrack, or use dynamic programming over sets of airports.""",
        ),
    ],
    related={
        "course_schedule_ii": "another order that is written as calls end",
        "word_search": "a walk that does have to undo its steps",
    },
)
