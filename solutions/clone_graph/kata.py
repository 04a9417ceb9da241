from itertools import combinations

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Graph, adjacency

MOST = 100


def numbered_at_random(dice: Dice, size: int, edges: list[tuple[int, int]]) -> Args:
    """The edges join places from 0 up, and node 1 takes the first place."""
    number = [1, *dice.shuffled(list(range(2, size + 1)))]
    graph = adjacency(size, [(number[a], number[b]) for a, b in edges])
    return ([dice.shuffled(neighbours) for neighbours in graph],)


def layers_of_two(dice: Dice, size: int) -> Args:
    """Each layer is fully joined to the next, which doubles the shortest routes."""
    pairs = combinations(range(size), 2)
    edges = [(a, b) for a, b in pairs if (b + 1) // 2 - (a + 1) // 2 == 1]
    return numbered_at_random(dice, size, edges)


def all_joined(dice: Dice, size: int) -> Args:
    return numbered_at_random(dice, size, list(combinations(range(size), 2)))


def line(dice: Dice, size: int) -> Args:
    return numbered_at_random(dice, size, [(at - 1, at) for at in range(1, size)])


def ring(dice: Dice, size: int) -> Args:
    return numbered_at_random(dice, size, [(at, (at + 1) % size) for at in range(size)])


KATA = Kata(
    number=133,
    title="Clone Graph",
    difficulty="medium",
    pattern="graphs",
    statement="""
        Each Node of a connected, undirected graph has a number, val, and a list of the
        nodes that it is joined to, neighbors. The nodes are numbered 1, 2, 3 and so on.
        You get node 1, or None if the graph has no nodes.

        Build a second graph with the same numbers and the same edges, and return its
        node 1, or None if it has no nodes. The copy must share no node and no list with the
        original, and the original must be left unchanged. Each node's neighbors may be in
        any order. Do the copying yourself, without copy.deepcopy.

        The examples write a graph as a list of lists: the numbers of node 1's neighbors,
        then those of node 2's, and so on.
    """,
    entry=Method("cloneGraph", node=Graph(MOST), returns=Graph()),
    examples=[
        Case(
            [[2, 3], [1, 3], [1, 2, 4], [3]],
            gives=[[2, 3], [1, 3], [1, 2, 4], [3]],
            why="A triangle with a tail. The copy reads the same, but its four nodes are new.",
        ),
        Case(
            [[3], [3], [1, 2]],
            gives=[[3], [3], [1, 2]],
            why="Node 2 can be reached only through node 3.",
        ),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([[]], gives=[[]], why="one node, with no neighbors"),
        Case([[2], [1]], gives=[[2], [1]], why="a single edge"),
        Case([[2, 3], [1, 4], [1, 4], [2, 3]], why="two routes to the same node"),
        Case([[5, 4, 3, 2], [1], [1], [1], [1]], why="neighbors listed from high to low"),
    ],
    max_random_size=30,
    worst=[
        Worst("a long, narrow mesh", layers_of_two, MOST),
        Worst("a graph with every possible edge", all_joined, MOST),
        Worst("one long line of nodes", line, MOST),
        Worst("one large ring", ring, MOST),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n + e) time and O(n) space besides the copy, for n nodes and e edges",
    approaches=["depth_first", "nodes_then_edges"],
    techniques={
        "depth_first": ["depth-first search", "hashing"],
        "nodes_then_edges": ["breadth-first search", "hashing"],
    },
    follow_ups=[
        FollowUp(
            "What if two nodes may have the same val?",
            """Key the map by the node itself, not by its val. A Python object is hashed by
            identity unless its class says otherwise, so equal values do no harm.""",
        ),
        FollowUp(
            "What if the graph is directed, or in several pieces?",
            """The same code copies all that the given node can reach, with each edge's
            direction kept. For the rest you need a list of all the nodes: start from each in
            turn, with one map for them all.""",
        ),
        FollowUp(
            "What if the graph is a line of a million nodes?",
            """Recursion would overflow the call stack. Use a queue or a stack of your own, with
            the same map.""",
        ),
    ],
    related={
        "serialize_and_deserialize_binary_tree": "rebuilds a structure that has no cycles",
        "number_of_connected_components_in_an_undirected_graph": "the same walk, with no copying",
    },
    requests=[Request("calls_deepcopy", ["deepcopy()"])],
    ordinary="depth_first",
    hints=Hints(
        signals="""
            You are handed just one node, and the copy needs them all. Every edge also leads
            back, and there may be cycles, so you will meet nodes again.
        """,
        brute_force="""
            Copy a node, then copy each of its neighbors in the same way. That never ends:
            node 1 asks for a copy of node 2, which asks for a copy of node 1.
        """,
        insight="""
            When you meet a node again, knowing that you have seen it is not enough: you
            need the very copy that you made then. One table from original to copy tells you
            both. Fill it during a depth-first search from node 1.
        """,
        invariant="""
            Each node that you have met has exactly one copy, which is in the table even while
            its neighbors are still being filled in. Copies link only to copies.
        """,
        outline="""
            copy of a node:
                if the table has none yet:
                    make one with no neighbors, and put it in the table
                    give it the copy of each of the node's neighbors
                answer with the one in the table
            answer with the copy of node 1, if there is a node 1
        """,
        trap="""
            A neighbor that is copied already needs no second visit, but it still needs its
            link. And a copy that enters the table only after its neighbors comes too late.
        """,
    ),
)
