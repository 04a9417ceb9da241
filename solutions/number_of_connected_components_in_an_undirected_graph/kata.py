from itertools import pairwise

from harness.generators.graphs import (
    UNDIRECTED,
    disguised,
    every_pair,
    path,
    random_tree,
    tournament,
    with_more_edges,
)
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, EdgeList, Edges, Int

NODES, EDGES = 2000, 5000


def in_groups(dice: Dice, n: int, count: int, density: float) -> Args:
    """`count` trees of any sizes, and about `density` more edges for each of their nodes."""
    edges: Edges = []
    for start, end in pairwise([0, *sorted(dice.distinct(count - 1, 1, n - 1)), n]):
        group = range(start, end)
        edges += with_more_edges(dice, random_tree(dice, group), group, int(density * len(group)))
    return disguised(dice, n, edges)


def a_few_groups(dice: Dice, size: int) -> Args:
    n = dice.randint(2 + size // 2, size + 3)
    return in_groups(dice, n, dice.randint(1, 1 + n // 2), dice.choice((0, 0, 0.4, 1)))


def two_hubs(dice: Dice, n: int) -> Args:
    """One hub is written first and one second, so a careless merge of either kind goes deep."""
    half = n // 2
    first = [[0, node] for node in range(1, half)]
    return n, first + [[node, half] for node in range(half + 1, n)]


def knot_and_dust(dice: Dice, n: int) -> Args:
    return disguised(dice, n, every_pair(range(min(100, n // 2))))


KATA = Kata(
    number=323,
    title="Number of Connected Components in an Undirected Graph",
    difficulty="medium",
    pattern="graphs",
    statement="""
        There are n nodes, numbered 0 to n - 1, and each pair [a, b] in edges is a two-way
        link between two of them. Nodes are in the same component when some chain of links
        leads from one to the other. A node with no links is a component by itself.

        Return the number of components.
    """,
    entry=Method("countComponents", n=Int(1, NODES), edges=EdgeList(NODES, EDGES), returns=Int()),
    rules=UNDIRECTED,
    examples=[
        Case(6, [[4, 0], [1, 5], [2, 4]], gives=3, why="They are {0, 2, 4}, {1, 5} and {3}."),
        Case(4, [[0, 2], [2, 3], [3, 0], [1, 3]], gives=1, why="Node 3 is linked to all the rest."),
    ],
    cases=[
        Case(1, [], gives=1, why="one node"),
        Case(NODES, [], gives=NODES, why="no edges"),
        Case(NODES, [[NODES - 1, 0]], gives=NODES - 1, why="the first and the last node"),
        Case(2, [[1, 0]], gives=1, why="an edge written from high to low"),
        Case(3, [[0, 2], [1, 2]], gives=1, why="two edges end at the same node"),
        Case(4, [[0, 1], [1, 2], [2, 0]], gives=2, why="a cycle and a lone node"),
        Case(4, [[0, 1], [2, 3], [1, 3]], gives=1, why="the last edge joins two groups"),
        Case(65, tournament(64), gives=2, why="groups of equal size keep joining"),
    ],
    generate=a_few_groups,
    worst=[
        Worst(
            "a few large groups with thousands of edges",
            lambda d, n: in_groups(d, n, 1 + n // 700, EDGES / NODES - 1),
            NODES,
        ),
        Worst("one long line of nodes", lambda d, n: (n, path(range(n))), NODES),
        Worst("two nodes with many edges each", two_hubs, NODES),
        Worst("thousands of edges among a few of the nodes", knot_and_dust, NODES),
        Worst("hundreds of small groups", lambda d, n: in_groups(d, n, 1 + n // 4, 0.4), NODES),
        Worst("a long line in no order", lambda d, n: disguised(d, n, path(range(n))), NODES),
    ],
    growth=Growth("the number of nodes, with 2.5 edges for each", "n"),
    target="O(n + e) time and O(n + e) space, for n nodes and e edges",
    approaches=["brute_force", "depth_first", "breadth_first", "union_find"],
    techniques={
        "depth_first": ["depth-first search"],
        "breadth_first": ["breadth-first search"],
        "union_find": ["union-find"],
    },
    follow_ups=[
        FollowUp(
            "What if edges arrive one at a time, and you must give the count after each?",
            """Use union-find: each edge costs nearly O(1), and need not be stored. A search
            would have to start again each time.""",
        ),
        FollowUp(
            "How few edges must be added to connect the whole graph?",
            """One fewer than the number of components. An edge can merge at most two of them,
            and a chain through one node of each is enough.""",
        ),
        FollowUp(
            "What if edges are removed one at a time?",
            """Union-find cannot split a group. If you know the removals in advance, start from
            the final graph and add the edges back in reverse order. Then reverse the
            counts.""",
        ),
    ],
    related={
        "number_of_islands": "the same count, where the graph is a grid",
        "graph_valid_tree": "one component, with no edge to spare",
    },
    ordinary="depth_first",
    hints=Hints(
        signals="""
            Links are passed on: if a is with b and b is with c, then a is with c. The edges
            come in no order, and some nodes are in none of them.
        """,
        brute_force="""
            Give each node its own label. For every edge, go through all the nodes and change
            one end's label into the other's. That is 10 million steps at the bounds.
        """,
        insight="""
            A walk from any node reaches its whole component and nothing else. So the answer
            is how many walks you must start until no node is left unseen. A depth-first
            search makes each walk.
        """,
        invariant="""
            Between walks, each component is either wholly seen or wholly unseen, and the count
            is the number of the seen ones.
        """,
        outline="""
            list each node's neighbours, with every edge at both of its ends
            for each node from 0 to n - 1:
                if it is unseen:
                    count one more component
                    mark everything that it can reach as seen
        """,
        trap="""
            A node that is in no edge never shows up in a table built from the edges, yet it
            counts. And an edge between two nodes that are linked already changes nothing.
        """,
    ),
)
