from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule
from harness.shapes import Dice, Int, Levels, NodeOfTree, Tree, values_of

BOUND = 10**9
ROOT = Tree(Int(-BOUND, BOUND), 2, 10**5, distinct=True, optional=False)
NODE = NodeOfTree(-BOUND, BOUND)


def with_two_nodes(dice: Dice, size: int) -> Args:
    """Half of the pairs come from the lower levels, where neither tends to be above the other."""
    root = ROOT.random(dice, size + 3)
    values = values_of(root)
    if len(values) > 3 and dice.chance(0.5):
        values = values[len(values) // 2 :]
    return root, *dice.sample(values, 2)


def last_two(dice: Dice, levels: Levels) -> Args:
    return tuple(dice.shuffled(values_of(levels)[-2:]))


def any_two(dice: Dice, levels: Levels) -> Args:
    return tuple(dice.sample(values_of(levels), 2))


KATA = Kata(
    number=236,
    title="Lowest Common Ancestor of a Binary Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        p and q are two nodes of the tree at root, whose values are in no particular order.

        Return the deepest node whose subtree holds both p and q. A node's subtree includes the
        node itself, so the answer may be p or q.

        You are given nodes and you return a node. The examples write each as its value.
    """,
    entry=Method("lowestCommonAncestor", root=ROOT, p=NODE, q=NODE, returns=NODE),
    rules=[
        Rule("the tree holds both p and q", lambda root, p, q: p in root and q in root),
        Rule("p and q are different nodes", lambda root, p, q: p != q),
    ],
    examples=[
        Case([4, 9, 2, 7, 1], 7, 1, gives=9, why="4 is above both too, but 9 is deeper."),
        Case([4, 9, 2, 7, 1], 2, 7, gives=4, why="They are on opposite sides of 4."),
        Case([4, 9, 2, 7, 1], 9, 1, gives=9, why="1 is in the subtree of 9."),
    ],
    cases=[
        Case([0, 1], 1, 0, gives=0, why="two nodes, and q is the root"),
        Case([1, None, 0], 1, 0, gives=1, why="two nodes, and p is the root"),
        Case([5, 0, None, 3, -1], -1, 3, gives=0, why="the answer holds zero"),
        Case([5, None, -1, 0, 8], 0, 8, gives=-1, why="the answer holds -1"),
        Case([3, BOUND, -BOUND], -BOUND, BOUND, gives=3, why="both ends of the range"),
        Case([9, 1, None, 2, 3, 4, None, None, 5], 5, 4, gives=1, why="cousins below the root"),
    ],
    generate=with_two_nodes,
    # The branch leaves room in memory for a copy of the path at every node.
    worst=[
        *large_trees(ROOT, "left", then=last_two, size=9000),
        *large_trees(ROOT, "random", then=any_two, size=3 * 10**4),
        *large_trees(ROOT, "right", then=any_two, size=2000),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "parent_links", "report_upwards"],
    techniques={"parent_links": ["trees"], "report_upwards": ["depth-first search"]},
    ordinary="report_upwards",
    related={
        "lowest_common_ancestor_of_a_binary_search_tree": "where the values show the way",
        "diameter_of_binary_tree": "also looks for the highest node of a path",
    },
    follow_ups=[
        FollowUp(
            "What if p or q might be missing from the tree?",
            """Stopping at the first of them is then unsafe. Search the whole tree, and let each
            call return how many of the two its subtree holds. The first node to reach 2 is the
            answer. If none does, there is no answer.""",
        ),
        FollowUp(
            "What if there are many queries on one tree?",
            """Store each node's depth and its ancestors 1, 2, 4, 8, ... levels up, in O(n log
            n) time. A query lifts the deeper node to the other's depth, and then lifts both by
            the largest jumps that keep them apart. That takes O(log n) time.""",
        ),
        FollowUp(
            "How would you find the distance between p and q?",
            """The path between them turns at this ancestor. Add their depths, and take away
            twice the ancestor's depth.""",
        ),
    ],
    hints=Hints(
        signals="""
            The values do not say where p and q are, so you must search. With up to 100,000
            nodes, there is time to search the tree once, but not once from each node.
        """,
        brute_force="""
            Ask whether the left subtree holds both nodes, then the right one. Step into one
            that does, and ask again. On one long branch that is O(n²).
        """,
        insight="""
            Let each subtree report what it has found. The answer is where a report from the
            left meets one from the right, or else it is the higher of p and q.
        """,
        invariant="""
            A call returns None if its subtree has neither node, that node if it has just one,
            and the answer if it has both.
        """,
        outline="""
            search(node):
                if it is missing, or is p or q, return it
                search both sides
                if both found something, return this node
                otherwise return whatever was found
        """,
        trap="""
            When only one side finds something, pass up what it found and not the node that you
            stand on. It may already be the answer.
        """,
    ),
)
