from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Lean, Tree, tree_of

VALUE = Int(1, 1000)
ROOT = Tree(VALUE, 1, 3000)


def rich_in_targets(dice: Dice, size: int, lean: Lean = "random") -> Args:
    target, share = VALUE.random(dice, size), dice.choice((0.4, 0.7, 0.85))
    values = [target if dice.chance(share) else VALUE.random(dice, size) for _ in range(size)]
    return tree_of(dice, values, lean), target


def all_but_the_root(dice: Dice, size: int) -> Args:
    return tree_of(dice, [999] + [1000] * (size - 1), "right"), 1000


def nothing_goes(dice: Dice, size: int) -> Args:
    return tree_of(dice, dice.ints(size, 1, 999), "zigzag"), 1000


KATA = Kata(
    number=1325,
    title="Delete Leaves With a Given Value",
    difficulty="medium",
    pattern="trees",
    statement="""
        A leaf is a node with no children. Remove from the tree at root every leaf whose value
        is target. That may turn other nodes into leaves, so go on until no leaf holds target.

        Return the root of what is left, or None if nothing is.
    """,
    entry=Method("removeLeafNodes", root=ROOT, target=VALUE, returns=Tree()),
    examples=[
        Case(
            [7, 5, 5, 5, None, 9],
            5,
            gives=[7, None, 5, 9],
            why="The lower 5 goes, and then its parent. The 5 above 9 is never a leaf.",
        ),
        Case([4, 4, 4], 4, gives=[], why="Both leaves go, and then the root."),
    ],
    cases=[
        Case([1], 1, gives=[], why="the only node goes"),
        Case([1], 1000, gives=[1], why="the only node stays"),
        Case([3, 3, 8], 3, gives=[3, None, 8], why="one child goes and the other stays"),
        Case([3, 8, 3], 3, gives=[3, 8], why="the same, mirrored"),
        Case(
            [2, 6, None, None, 6, 6, None, 6], 6, gives=[2], why="four removals, one after another"
        ),
        Case([999, 1000, 998], 1000, gives=[999, None, 998], why="large values that are close"),
    ],
    generate=rich_in_targets,
    worst=[
        Worst("one long branch that nearly all goes", all_but_the_root, 1000),
        Worst("a large, uneven tree", rich_in_targets, 3000),
        Worst("one long branch that stays", nothing_goes, 200),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "from_the_last_level", "children_first"],
    techniques={"from_the_last_level": ["trees"], "children_first": ["depth-first search"]},
    ordinary="children_first",
    related={
        "binary_tree_postorder_traversal": "the order in which the nodes must be judged",
        "delete_node_in_a_bst": "removes a node that may have children",
    },
    follow_ups=[
        FollowUp(
            "Which nodes go, in one sentence?",
            """Those whose whole subtree holds nothing but target. So the order in which leaves
            are removed makes no difference to the result.""",
        ),
        FollowUp(
            "What if only the original leaves should go?",
            """Test each node before you visit its children, not after. A node is then judged by
            the children that it started with.""",
        ),
    ],
    hints=Hints(
        signals="""
            Removing one node can change what happens to its parent, but never what happens to
            its children. Think about which of them to decide first.
        """,
        brute_force="""
            Sweep the tree and remove the matching leaves, again and again until nothing
            changes. A long branch may lose only one node in each sweep.
        """,
        insight="""
            If both of a node's subtrees are already in their final state, one look tells you
            whether the node goes. It never needs a second.
        """,
        invariant="""
            A call returns its subtree with no leaf that holds target, or None if all of it has
            gone.
        """,
        outline="""
            prune(node):
                a missing node gives None
                replace each child with its pruned self
                if it now has no children and holds target, give None
                otherwise give the node
        """,
        trap="""
            A node cannot remove itself: its parent must store the None. The root has no parent,
            so its fate is what you return.
        """,
    ),
)
