from harness.generators.graphs import (
    UNDIRECTED,
    disguised,
    path,
    random_tree,
    tournament,
    with_more_edges,
)
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, EdgeList, Int

NODES, EDGES = 2000, 5000


def nearly_a_tree(dice: Dice, size: int) -> Args:
    """A tree that may lose an edge, gain one, or both, which leaves the count right."""
    n = dice.randint(2 + size // 2, size + 3)
    edges = dice.shuffled(random_tree(dice, range(n)))
    lost, gained = dice.choice([(0, 0), (0, 0), (1, 1), (1, 1), (1, 1), (2, 2), (1, 0), (0, 1)])
    return disguised(dice, n, with_more_edges(dice, edges, range(n), gained)[lost:])


def line_and_ring(dice: Dice, n: int) -> Args:
    """As many edges as a tree has, and only the last few show that it is not one."""
    if n < 4:
        return n, path(range(n - 1))
    return n, path(range(n - 3)) + path([n - 3, n - 2, n - 1, n - 3])


def crowded(dice: Dice, n: int) -> Args:
    tree = random_tree(dice, range(n))
    return disguised(dice, n, with_more_edges(dice, tree, range(n), n * EDGES // NODES - n + 1))


KATA = Kata(
    number=261,
    title="Graph Valid Tree",
    difficulty="medium",
    pattern="graphs",
    statement="""
        A graph has n nodes, numbered 0 to n - 1. Each pair [a, b] in edges joins nodes a
        and b, and can be followed in both directions.

        Return True if the graph is a tree: you can get from any node to any other, and no
        edges form a cycle. Otherwise return False.
    """,
    entry=Method("validTree", n=Int(1, NODES), edges=EdgeList(NODES, EDGES), returns=Bool()),
    rules=UNDIRECTED,
    examples=[
        Case(4, [[2, 0], [2, 3], [1, 3]], gives=True, why="The nodes form the line 0, 2, 3, 1."),
        Case(4, [[0, 3], [3, 1], [1, 2], [2, 3]], gives=False, why="1, 2 and 3 form a cycle."),
        Case(3, [[2, 1]], gives=False, why="Nothing leads to node 0."),
    ],
    cases=[
        Case(1, [], gives=True, why="one node"),
        Case(2, [], gives=False, why="two nodes and no edge"),
        Case(NODES, [], gives=False, why="many nodes and no edge"),
        Case(2, [[1, 0]], gives=True, why="an edge written from high to low"),
        Case(3, [[0, 1]], gives=False, why="the last node is in no edge"),
        Case(3, [[0, 2], [1, 2]], gives=True, why="two edges end at the same node"),
        Case(3, [[0, 1], [1, 2], [2, 0]], gives=False, why="the shortest cycle"),
        Case(4, [[0, 1], [2, 3], [1, 3]], gives=True, why="the last edge joins two parts"),
        Case(4, [[1, 2], [2, 3], [3, 1]], gives=False, why="a cycle away from node 0"),
        Case(5, [[0, 1], [2, 3], [3, 4], [4, 2]], gives=False, why="every node is in an edge"),
        Case(64, tournament(64), gives=True, why="parts of equal size keep joining"),
    ],
    generate=nearly_a_tree,
    worst=[
        Worst("one long line of nodes", lambda d, n: disguised(d, n, path(range(n))), NODES),
        Worst(
            "a node that is joined to all the others",
            lambda d, n: (n, [[0, node] for node in range(1, n)]),
            NODES,
        ),
        Worst(
            "a node that ends every edge",
            lambda d, n: (n, [[node, n - 1] for node in range(n - 1)]),
            NODES,
        ),
        Worst("thousands of nodes, nearly all in a line", line_and_ring, NODES),
        Worst("thousands of random edges", crowded, NODES),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "depth_first", "union_find", "count_and_reach"],
    techniques={
        "depth_first": ["depth-first search"],
        "union_find": ["union-find"],
        "count_and_reach": ["depth-first search"],
    },
    follow_ups=[
        FollowUp(
            "If it is a tree with one edge too many, which edge could go?",
            """Any edge of the one cycle. Union-find gives you one: the edge whose ends have the
            same root when you read it.""",
        ),
        FollowUp(
            "What if the edges are directed, from parent to child?",
            """One node, the root, must have no edge coming in, and every other node exactly
            one. A walk from the root must also reach them all, or there is a cycle somewhere
            apart from it.""",
        ),
        FollowUp(
            "How would you test for a forest, which may have several trees?",
            """Only cycles matter then. A graph with c components has none exactly when it has n
            - c edges.""",
        ),
    ],
    related={
        "number_of_connected_components_in_an_undirected_graph": "a tree has just one of them",
        "course_schedule": "cycles again, but the edges have a direction",
    },
    ordinary="count_and_reach",
    hints=Hints(
        signals="""
            The edges work both ways, and the statement has two conditions: all in one
            piece, and no cycle. Draw a few small trees, and compare them with graphs that
            fail just one of the two.
        """,
        brute_force="""
            Check that node 0 reaches every node. Then take out each edge in turn and check
            that it no longer does. That is a whole traversal for every edge.
        """,
        insight="""
            A tree of n nodes has exactly n - 1 edges: fewer cannot connect it, and one more
            closes a cycle. If the count is right, you need only check that the graph is in
            one piece. One depth-first search from any node tells you that.
        """,
        invariant="""
            Each node that you reach from node 0 uses up one new edge. So if you reach them all
            and there are only n - 1 edges, none is left over to close a cycle.
        """,
        outline="""
            if there are not exactly n - 1 edges, answer no
            list each node's neighbours, with every edge at both of its ends
            walk from node 0, and mark each node that you reach
            answer whether all n nodes are marked
        """,
        trap="""
            The right number of edges is not enough: a triangle and a lone node have four nodes
            and three edges. If you search for cycles, the edge that you came in by is not one.
        """,
    ),
)
