from harness.generators.graphs import path, random_tree, renumbered, with_more_edges
from harness.generators.networks import has_no_repeats, is_connected, with_costs
from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Record, Unordered

NODES, EDGES, HEAVIEST = 100, 200, 1000
NODE = Int(0, NODES - 1)


def connected(dice: Dice, n: int, more: int, low: int, high: int) -> Args:
    edges = with_more_edges(dice, random_tree(dice, range(n)), range(n), more)
    return n, with_costs(dice, [sorted(edge) for edge in renumbered(dice, n, edges)[1]], low, high)


def many_ties(dice: Dice, size: int) -> Args:
    n = dice.randint(3 + size // 3, 3 + size * 2 // 3)
    low, high = dice.choice(((1, 2), (1, 3), (1, 3), (1, 6), (HEAVIEST - 2, HEAVIEST)))
    return connected(dice, n, dice.randint(1, n - 1), low, high)


KATA = Kata(
    number=1489,
    title="Find Critical and Pseudo-Critical Edges in Minimum Spanning Tree",
    difficulty="hard",
    pattern="graphs",
    statement="""
        A connected graph has n nodes, numbered from 0. Each item [a, b, weight] of edges joins
        a and b, both ways. A spanning tree is a choice of n - 1 edges that connects all the
        nodes. It is minimum if no other has a smaller total weight, so there may be several.

        An edge is critical if every minimum spanning tree has it. It is pseudo-critical if some
        have it and some do not.

        Return two lists: first the critical edges, and then the pseudo-critical ones. Name each
        edge by its index in edges. Within a list, any order will do.
    """,
    entry=Method(
        "findCriticalAndPseudoCriticalEdges",
        n=Int(2, NODES),
        edges=List(Record(a=NODE, b=NODE, weight=Int(1, HEAVIEST)), 1, EDGES),
        returns=List(Unordered(Int())),
    ),
    rules=[
        Rule(
            "a < b < n, and no two edges join the same nodes",
            lambda n, edges: all(a < b < n for a, b, _ in edges) and has_no_repeats(edges),
        ),
        Rule("the edges connect all n nodes", is_connected),
    ],
    examples=[
        Case(
            4,
            [[0, 1, 5], [1, 2, 5], [0, 2, 3], [2, 3, 4], [0, 3, 8]],
            gives=[[2, 3], [0, 1]],
            why="Each minimum tree has edges 2 and 3, and one of edges 0 and 1.",
        ),
        Case(
            3,
            [[0, 2, 9], [0, 1, 4], [1, 2, 6]],
            gives=[[1, 2], []],
            why="There is only one minimum tree.",
        ),
    ],
    cases=[
        Case(2, [[0, 1, HEAVIEST]], gives=[[0], []], why="one edge"),
        Case(
            3, [[0, 1, 2], [1, 2, 2], [0, 2, 2]], gives=[[], [0, 1, 2]], why="a ring of equal edges"
        ),
        Case(
            4,
            [[0, 1, 1], [1, 2, 1], [0, 2, 1], [2, 3, 1]],
            gives=[[3], [0, 1, 2]],
            why="an equal edge that is the only way to a node",
        ),
        Case(
            6,
            [[a, b, 1] for a, b in ((0, 1), (1, 2), (0, 2), (2, 3), (3, 4), (4, 5), (3, 5))],
            why="one edge between two rings",
        ),
        Case(
            4,
            [[0, 1, 1], [2, 3, 1], [0, 2, 5], [1, 3, 5]],
            gives=[[0, 1], [2, 3]],
            why="two equal ways between two groups",
        ),
    ],
    generate=many_ties,
    random_cases=160,
    max_random_size=14,
    worst=[
        Worst(
            "a large graph with many equal weights",
            lambda d, n: connected(d, n, n + 1, 1, 8),
            NODES,
        ),
        Worst(
            "a large graph with varied weights",
            lambda d, n: connected(d, n, n + 1, 1, HEAVIEST),
            NODES,
        ),
        Worst(
            "a long line of heavy edges",
            lambda d, n: (n, [[a, b, HEAVIEST] for a, b in path(range(n))]),
            NODES,
        ),
    ],
    target="O(e² log n) time or better, and O(n + e) space, for n nodes and e edges",
    approaches=["brute_force", "exclude_and_force", "bridges_by_weight"],
    techniques={
        "exclude_and_force": ["spanning tree", "union-find"],
        "bridges_by_weight": ["spanning tree", "depth-first search"],
    },
    ordinary="exclude_and_force",
    hints=Hints(
        signals="""
            There can be far too many minimum trees to list, but finding the weight of one is
            quick. With only 200 edges, you can afford an experiment or two on each.
        """,
        brute_force="""
            Try every choice of n - 1 edges, keep the lightest that connect everything, and see
            which edges are in all of them or in some. The choices are exponentially many.
        """,
        insight="""
            If banning an edge makes the best tree heavier or impossible, every minimum tree
            needs it. Otherwise, if starting with that edge still gives the best weight, some
            minimum tree has it.
        """,
        invariant="""
            Within one experiment, the edges kept form no cycle, and each one after any forced
            edge is the lightest that joins two separate groups.
        """,
        outline="""
            sort the indices of the edges by weight
            to weigh a list of edges: keep each that joins two groups, and add them up
            best is the weight of the whole list
            for each edge:
                it is critical if the list without it weighs more, or does not connect
                otherwise it is pseudo-critical if the list with it first weighs best
        """,
        trap="""
            A forest that fails to connect can weigh less than the best tree, so count its
            edges. Report the indices from before the sort, and never put an edge in both lists.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if all the weights are different?",
            """There is then exactly one minimum tree. Its edges are critical, and no edge is
            pseudo-critical, so one run of Kruskal's algorithm is enough.""",
        ),
        FollowUp(
            "What if there are 100,000 edges?",
            """Take the edges a weight at a time, with the lighter ones merged into groups.
            Among those that join different groups, the bridges are critical and the rest are
            pseudo-critical. That is O(e log e).""",
        ),
    ],
    related={
        "min_cost_to_connect_all_points": "the weight of one minimum tree",
        "redundant_connection": "the test for an edge that closes a cycle",
    },
)
