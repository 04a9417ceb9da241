from harness.generators.graphs import random_tree
from harness.generators.networks import counted_from_one, has_no_repeats, one_way_pairs, with_costs
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Record

NODES, LINKS, SLOWEST = 100, 6000, 100
NODE = Int(1, NODES)


def network(dice: Dice, size: int) -> Args:
    """Most often there is a tree of links out of the source, so that every node is reached."""
    n = dice.randint(2 + size // 2, size + 2)
    order = dice.shuffled(list(range(n)))
    tree = random_tree(dice, order) if dice.chance(0.75) else []
    extra = [pair for pair in one_way_pairs(dice, n, dice.randint(1, 2 * n)) if pair not in tree]
    links = with_costs(dice, dice.shuffled(tree + extra), 0, dice.choice((2, 9, 9, SLOWEST)))
    return counted_from_one(links), n, order[0] + 1


def crowded(dice: Dice, n: int) -> Args:
    links = with_costs(dice, one_way_pairs(dice, n, min(LINKS, n * n * 9 // 10)), 1, SLOWEST)
    return counted_from_one(links), n, 1


def backwards_line(dice: Dice, n: int) -> Args:
    return [[node + 1, node, SLOWEST] for node in range(1, n)], n, n


KATA = Kata(
    number=743,
    title="Network Delay Time",
    difficulty="medium",
    pattern="graphs",
    statement="""
        A network has n nodes, numbered from 1 to n. Each item [u, v, w] of times is a one-way
        link, on which a message takes w units of time to go from node u to node v.

        At time 0, node k has a message. As soon as a node has it, the node sends it along all
        its links at once.

        Return the earliest time by which every node has the message, or -1 if some node never
        gets it.
    """,
    entry=Method(
        "networkDelayTime",
        times=List(Record(u=NODE, v=NODE, w=Int(0, SLOWEST)), 1, LINKS),
        n=NODE,
        k=NODE,
        returns=Int(),
    ),
    rules=[
        Rule(
            "k, u and v are at most n",
            lambda times, n, k: k <= n and all(max(u, v) <= n for u, v, _ in times),
        ),
        Rule(
            "u and v differ, and no two links have the same u and v",
            lambda times, n, k: has_no_repeats(times),
        ),
    ],
    examples=[
        Case(
            [[1, 2, 7], [1, 3, 2], [3, 2, 3]],
            3,
            1,
            gives=5,
            why="Node 3 has it at time 2, and passes it to node 2 by time 5.",
        ),
        Case([[1, 2, 4], [3, 2, 1]], 3, 1, gives=-1, why="No link leads to node 3."),
    ],
    cases=[
        Case([[2, 1, 0]], 2, 2, gives=0, why="a link that takes no time"),
        Case([[1, 2, 0], [2, 1, 0], [2, 3, 5]], 3, 1, gives=5, why="a circle that takes no time"),
        Case([[1, 2, 3]], 3, 1, gives=-1, why="a node with no links"),
        Case([[1, 2, 3], [1, 3, 4]], 3, 1, gives=4, why="two links at once"),
        Case([[1, 2, 3], [2, 1, 9]], 2, 1, gives=3, why="a link back to the source"),
        Case(
            [[1, 2, 9], [1, 3, 1], [3, 2, 1], [2, 4, 1]],
            4,
            1,
            gives=3,
            why="a detour helps a later node",
        ),
    ],
    generate=network,
    max_random_size=24,
    worst=[
        Worst("thousands of links", crowded, 60),
        Worst("one long line of slow links", backwards_line, NODES),
    ],
    growth=Growth("the number of nodes, with links between most pairs", "n²"),
    target="O(n + e log e) time and O(n + e) space, for n nodes and e links",
    approaches=["brute_force", "bellman_ford", "dijkstra"],
    techniques={"bellman_ford": ["shortest paths"], "dijkstra": ["shortest paths"]},
    ordinary="dijkstra",
    hints=Hints(
        signals="""
            Each node gets the message by its quickest route, and you want the last of those
            times. Links differ in time, so the route with the fewest links need not be the
            quickest. No time is negative.
        """,
        brute_force="""
            Go through all the links again and again, letting each improve the time at its far
            end, until nothing changes. That can take n rounds.
        """,
        insight="""
            Play the events in order of time. Of all the messages on their way, the one that
            arrives soonest cannot be beaten, so its node's time is final.
        """,
        invariant="""
            Every settled node has its true time. The heap holds the arrival times of messages
            sent by settled nodes, and none is earlier than a settled time.
        """,
        outline="""
            put (0, k) in a heap
            while the heap is not empty:
                take the earliest arrival; skip it if its node is settled
                settle the node at that time
                for each of its links, push the arrival at the far end
            return the latest time if all n are settled, and otherwise -1
        """,
        trap="""
            A node is settled when it leaves the heap, not when it enters, since a quicker
            message may still be sent. Put the time first in each tuple, and remember that there
            is no node 0.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if some links could have negative times?",
            """A settled node could then still be improved, so Dijkstra's algorithm fails. Use
            Bellman-Ford. If its nth round still improves something, a negative cycle is in
            reach.""",
        ),
        FollowUp(
            "What if nearly every two nodes are linked?",
            """Drop the heap, and scan a list for the earliest unsettled node. That is O(n²),
            against O(n² log n) with the heap.""",
        ),
    ],
    related={
        "cheapest_flights_within_k_stops": "cheapest routes with a limit on their links",
        "path_with_minimum_effort": "the same search, with another measure of a route",
    },
)
