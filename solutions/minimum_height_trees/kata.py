from harness.generators.graphs import disguised, ends_exist, path, random_tree
from harness.generators.networks import is_connected
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, EdgeList, Int, Unordered

NODES = 2 * 10**4


def some_tree(dice: Dice, size: int) -> Args:
    n = dice.randint(2 + size // 2, size + 4)
    return disguised(dice, n, random_tree(dice, range(n)))


def bushy(dice: Dice, n: int) -> Args:
    return disguised(dice, n, [[dice.randrange(node), node] for node in range(1, n)])


KATA = Kata(
    number=310,
    title="Minimum Height Trees",
    difficulty="medium",
    pattern="graphs",
    statement="""
        A tree has n nodes, numbered from 0, and each pair [a, b] in edges joins two of them.
        There is exactly one route between any two nodes.

        Any node can be chosen as the root. The tree's height is then the number of edges
        between the root and the node that is furthest from it.

        Return every node that, as the root, gives the least height possible. They may come in
        any order.
    """,
    entry=Method(
        "findMinHeightTrees",
        n=Int(1, NODES),
        edges=EdgeList(NODES, NODES - 1),
        returns=Unordered(Int()),
    ),
    rules=[
        Rule("both ends of each edge are less than n", ends_exist),
        Rule(
            "there are n - 1 edges, and they form a tree",
            lambda n, edges: len(edges) == n - 1 and is_connected(n, edges),
        ),
    ],
    examples=[
        Case(
            5,
            [[0, 3], [3, 2], [2, 4], [4, 1]],
            gives=[2],
            why="The nodes are in a line, and its middle gives a height of 2.",
        ),
        Case(
            5,
            [[4, 0], [4, 1], [4, 2], [2, 3]],
            gives=[2, 4],
            why="Both give a height of 2, and the others give 3.",
        ),
    ],
    cases=[
        Case(1, [], gives=[0], why="one node"),
        Case(2, [[1, 0]], gives=[0, 1], why="two nodes"),
        Case(3, [[0, 2], [1, 2]], gives=[2], why="three nodes"),
        Case(4, path(range(4)), gives=[1, 2], why="a line with two middles"),
        Case(
            8,
            [*path(range(5)), [1, 5], [1, 6], [1, 7]],
            gives=[2],
            why="the busiest node is not best",
        ),
    ],
    generate=some_tree,
    worst=[
        Worst("one long line", lambda d, n: disguised(d, n, path(range(n))), 4000),
        Worst("a large bushy tree", bushy, NODES),
        Worst(
            "one node joined to all the others",
            lambda d, n: (n, [[0, node] for node in range(1, n)]),
            2000,
        ),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "middle_of_diameter", "peel_leaves"],
    techniques={
        "middle_of_diameter": ["breadth-first search"],
        "peel_leaves": ["topological sort", "breadth-first search"],
    },
    ordinary="peel_leaves",
    hints=Hints(
        signals="""
            With 20,000 nodes you cannot try every root. Draw a few trees and mark their best
            roots. Where do they lie, how many are there, and which nodes are plainly bad?
        """,
        brute_force="""
            Root the tree at each node in turn, and measure its height with a search. That is n
            searches of n nodes.
        """,
        insight="""
            The node furthest from any root is a leaf. Removing all the leaves together lowers
            every other node's height by 1, so the best roots stay the same while the tree gets
            smaller.
        """,
        invariant="""
            The nodes that remain form a tree with the same best roots. Each node's degree
            counts its remaining neighbours, and your list holds the remaining leaves.
        """,
        outline="""
            count each node's neighbours, and list the leaves
            while more than two nodes remain:
                remove all the leaves in the list, lowering their neighbours' counts
                the neighbours whose count fell to 1 are the new list
            return the list
        """,
        trap="""
            Remove a whole layer before you test whether to stop, and test how many nodes
            remain, not how many leaves: a long line has only two. A lone node has no neighbour
            at all.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Why are there never three best roots?",
            """A best root is a middle of a longest route, since any other node is further from
            one of that route's ends. A route has one middle node, or two.""",
        ),
        FollowUp(
            "How would you find the height for every root in O(n)?",
            """Find the two ends of a longest route, and search from each. The furthest node
            from any root is one of those ends, so its height is the larger of its two
            distances.""",
        ),
    ],
    related={
        "graph_valid_tree": "checking that edges form a tree",
        "course_schedule_ii": "the same peeling, with one-way edges",
    },
)
