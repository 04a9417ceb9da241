from harness.generators.graphs import path, random_tree, renumbered, with_more_edges
from harness.generators.networks import counted_from_one, is_connected
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Edges, Int, List, Record

NODES = 1000
NODE = Int(1, NODES)


def written(dice: Dice, n: int, edges: Edges) -> Args:
    return ([sorted(edge) for edge in counted_from_one(renumbered(dice, n, edges)[1])],)


def one_edge_too_many(dice: Dice, size: int) -> Args:
    n = dice.randint(3 + size // 2, size + 4)
    tree = random_tree(dice, range(n))
    while len(edges := with_more_edges(dice, tree, range(n), 1)) < n:
        pass
    return written(dice, n, edges)


def early_triangle(dice: Dice, n: int) -> Args:
    return ([[1, 3], [2, 3], [1, 2], *path(range(3, n + 1))],)


KATA = Kata(
    number=684,
    title="Redundant Connection",
    difficulty="medium",
    pattern="graphs",
    statement="""
        A network of n nodes, numbered from 1 to n, was a tree: it had exactly one route between
        any two nodes. Then one more edge was added, between two nodes that had no edge. edges
        lists all n edges in no special order, and each [a, b] works both ways.

        Return an edge whose removal leaves a tree on all n nodes. If there are several, return
        the one that is listed last, written as it is in edges.
    """,
    entry=Method(
        "findRedundantConnection",
        edges=List(Record(a=NODE, b=NODE), 3, NODES, distinct=True),
        returns=List(Int()),
    ),
    rules=[
        Rule(
            "a < b ≤ n, where n is len(edges)",
            lambda edges: all(a < b <= len(edges) for a, b in edges),
        ),
        Rule("the edges connect all n nodes", lambda edges: is_connected(len(edges), edges)),
    ],
    examples=[
        Case(
            [[2, 4], [3, 4], [2, 3], [1, 4]],
            gives=[2, 3],
            why="Any of the first three could go. Without [1, 4], node 1 is cut off.",
        ),
        Case([[1, 3], [2, 4], [1, 2], [3, 4]], gives=[3, 4], why="The four edges form a ring."),
    ],
    cases=[
        Case([[2, 3], [1, 3], [1, 2]], gives=[1, 2], why="the smallest network"),
        Case(
            [[1, 2], [3, 4], [2, 3], [4, 5], [3, 5]], gives=[3, 5], why="an edge joins two pieces"
        ),
        Case([[1, 2], [1, 3], [1, 4], [3, 4]], gives=[3, 4], why="one node with many edges"),
        Case(
            [[3, 4], [4, 5], [3, 5], [2, 3], [1, 2]], gives=[3, 5], why="a tail that ends at node 1"
        ),
    ],
    generate=one_edge_too_many,
    worst=[
        Worst(
            "one large ring",
            lambda d, n: written(d, max(3, n), path([*range(max(3, n)), 0])),
            NODES,
        ),
        Worst("a small ring with a long tail", early_triangle, NODES),
    ],
    growth=Growth("the number of edges", "n"),
    target="O(n α(n)) time and O(n) space, for n nodes, where α(n) is under 5 in practice",
    approaches=["search_before_adding", "peel_to_the_cycle", "union_find"],
    techniques={
        "search_before_adding": ["depth-first search"],
        "peel_to_the_cycle": ["topological sort"],
        "union_find": ["union-find"],
    },
    ordinary="union_find",
    hints=Hints(
        signals="""
            A tree with one more edge has exactly one cycle. Think of adding the edges one at a
            time, in the order given, and of what is special about the moment when the cycle
            appears.
        """,
        brute_force="""
            Before adding each edge, search the edges so far for a route between its ends. That
            is up to n searches of n nodes.
        """,
        insight="""
            You never need the route, only whether two nodes are in the same piece. Give each
            piece one node as its root, and merge two pieces by hanging one root under the
            other.
        """,
        invariant="""
            Two nodes have the same root exactly when the edges read so far connect them.
        """,
        outline="""
            make each node its own root
            for each edge, in order:
                find the roots of its two ends
                if they are the same, return this edge
                otherwise hang the smaller piece's root under the other
        """,
        trap="""
            Having seen both ends before does not mean that they are connected. Compare and link
            roots, not parents, and leave room for node n.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Why is the first edge that closes a cycle also the last one that could be removed?",
            """Only the cycle's edges can be removed, and the cycle is not closed until the last
            of them has been read.""",
        ),
        FollowUp(
            "What if several edges were added?",
            """Do not stop at the first. Collect every edge whose ends already share a root. The
            other edges form a tree.""",
        ),
    ],
    related={
        "graph_valid_tree": "whether there is any such edge",
        "min_cost_to_connect_all_points": "skipping such edges, with the cheapest read first",
    },
)
