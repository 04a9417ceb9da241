from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, Record

FAR = 10**6
COORDINATE = Int(-FAR, FAR)


def scattered(dice: Dice, count: int, reach: int = FAR) -> Args:
    drawn = dict.fromkeys(zip(dice.ints(count, -reach, reach), dice.ints(count, -reach, reach)))
    return ([list(point) for point in drawn],)


def two_towns(dice: Dice, count: int) -> Args:
    """The one link between them is dearer than every link within either."""
    (points,) = scattered(dice, count, 1000)
    return ([[x + (FAR // 2 if at % 2 else -FAR // 2), y] for at, (x, y) in enumerate(points)],)


KATA = Kata(
    number=1584,
    title="Min Cost to Connect All Points",
    difficulty="medium",
    pattern="graphs",
    statement="""
        Each item [x, y] of points is a place on a map, and no two are the same. You may lay a
        cable between any two of them. A cable from [x1, y1] to [x2, y2] costs |x1 - x2| + |y1 -
        y2|, where |v| is v without its sign.

        Return the least total cost of cables that let you get from any point to any other,
        perhaps by way of other points. Cables meet only at their ends.
    """,
    entry=Method(
        "minCostConnectPoints",
        points=List(Record(x=COORDINATE, y=COORDINATE), 1, 1000, distinct=True),
        returns=Int(),
    ),
    examples=[
        Case(
            [[1, 1], [1, 4], [3, 1], [-2, 0]],
            gives=9,
            why="Join [1, 1] to each of the others, for 3 + 2 + 4.",
        ),
        Case(
            [[0, 5], [1, 5], [8, 5], [9, 5]],
            gives=9,
            why="Two cables cost 1, and one of 7 joins the pairs.",
        ),
    ],
    cases=[
        Case([[4, -4]], gives=0, why="one point"),
        Case([[-FAR, -FAR], [FAR, FAR]], gives=4 * FAR, why="opposite corners of the map"),
        Case([[1, -1], [-1, 1]], gives=4, why="one coordinate rises as the other falls"),
        Case([[0, 0], [0, 1], [1, 0], [1, 1]], gives=3, why="a square of equal cables"),
        Case([[0, 0], [2, 0], [-2, 0], [0, 2], [0, -2]], gives=8, why="a star"),
    ],
    generate=lambda dice, size: scattered(
        dice, dice.randint(2, size + 2), dice.choice((2, 9, 30, FAR))
    ),
    random_cases=200,
    max_random_size=24,
    worst=[
        Worst("hundreds of scattered points", scattered, 400),
        Worst("two towns far apart", two_towns, 150),
    ],
    growth=Growth("the number of points", "n²"),
    target="O(n² log n) time and O(n²) space or better, for n points",
    approaches=["brute_force", "kruskal", "prim_with_heap", "prim_with_scan"],
    techniques={
        "kruskal": ["spanning tree", "union-find"],
        "prim_with_heap": ["spanning tree", "heap"],
        "prim_with_scan": ["spanning tree"],
    },
    ordinary="prim_with_heap",
    hints=Hints(
        signals="""
            Everything must be connected at the least total cost, and the length of any one
            route does not matter. Would a cheapest network ever hold a loop? Is there a cable
            that you are sure it can use?
        """,
        brute_force="""
            Grow the network from one point. At each step, compare every point inside with every
            point outside, and lay the cheapest such cable. That is O(n³).
        """,
        insight="""
            Some cable must leave the part that you have connected, and the cheapest that does
            is always safe. Costs do not change, so keep the offers in a heap, and add only
            those from the newest point.
        """,
        invariant="""
            The cables laid so far are part of some cheapest network. The heap has every cable
            from a connected point to an unconnected one, and some stale ones.
        """,
        outline="""
            offer the first point at cost 0
            while some point is unconnected:
                take the cheapest offer; skip it if its point is connected
                connect the point, and add the cost to the total
                offer a cable from it to each unconnected point
        """,
        trap="""
            An offer is the cost of one cable, not of the whole route from the start. The next
            cable may leave from any connected point, not just the newest.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Why is the cheapest cable out of the connected part safe?",
            """Add it to a cheapest network that lacks it. That makes a loop, which must leave
            the part by a second cable. Remove that one: all is still connected, and it cost
            at least as much.""",
        ),
        FollowUp(
            "What if some points are joined already?",
            """Use Kruskal's algorithm, and merge those points' groups for free before reading
            the other cables.""",
        ),
    ],
    related={
        "network_delay_time": "almost the same loop, but it sums whole routes",
        "find_critical_and_pseudo_critical_edges_in_mst": "the edges that it must or may use",
    },
)
