from harness.generators.arguments import with_member
from harness.generators.search_trees import fault_in_search_tree
from harness.generators.trees import large_trees
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, Levels, Tree, tree_of, values_of

BOUND = 10**5
VALUE = Int(-BOUND, BOUND)
ROOT = Tree(VALUE, 0, 10**4, search=True)


def often_near_the_top(dice: Dice, size: int) -> Args:
    """A node near the top tends to have two children, and a replacement that lies deep."""
    if dice.chance(0.5):
        return with_member(ROOT, VALUE)(dice, size)
    levels = tree_of(dice, sorted(dice.distinct(2 * size + 2, -3 * size, 3 * size)))
    return levels, dice.choice(values_of(levels)[:3])


def the_deepest(dice: Dice, levels: Levels) -> Args:
    return (levels[-1],)


def the_root(dice: Dice, levels: Levels) -> Args:
    return (levels[0],)


KATA = Kata(
    number=450,
    title="Delete Node in a BST",
    difficulty="medium",
    pattern="trees",
    statement="""
        The tree at root is a binary search tree: each node has only smaller values in its left
        subtree, and only larger ones in its right.

        Remove the value key, if it is there, and return the root. What is left must be a binary
        search tree of all the other values. Any such tree is accepted, whatever its shape.
    """,
    entry=Method("deleteNode", root=ROOT, key=VALUE, returns=Tree(), checker=fault_in_search_tree),
    examples=[
        Case([8, 3, 12, None, 5], 3, gives=[8, 5, 12], why="Its only child can take its place."),
        Case(
            [8, 3, 12, None, 5, 10],
            8,
            gives=[10, 3, 12, None, 5],
            why="10 can take the place of 8. So can 5, which gives [5,3,12,null,null,10].",
        ),
        Case([8, 3, 12], 7, gives=[8, 3, 12], why="There is no 7 to remove."),
    ],
    cases=[
        Case([], 0, gives=[], why="no nodes"),
        Case([0], 0, gives=[], why="the only node goes"),
        Case([2, 1], 2, gives=[1], why="the root has only a left child"),
        Case([1, None, 2], 1, gives=[2], why="the root has only a right child"),
        Case([0, -BOUND, BOUND], BOUND, why="a leaf with the greatest value"),
        Case([4, 2, 6, 1, None, None, 7], 4, why="the nearest values are its own children"),
        Case(
            [5, 1, 9, None, 4, 6, None, 3, None, None, 7], 5, why="the nearest values have children"
        ),
    ],
    generate=often_near_the_top,
    worst=[
        *large_trees(ROOT, "zigzag", then=the_deepest, size=3000),
        *large_trees(ROOT, "random", then=the_root),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(h) time and O(h) space, for a tree of height h",
    approaches=["rebuild", "take_the_successor", "relink_in_a_loop"],
    techniques={
        "rebuild": ["depth-first search"],
        "take_the_successor": ["trees"],
        "relink_in_a_loop": ["trees"],
    },
    ordinary="take_the_successor",
    related={
        "insert_into_a_binary_search_tree": "the same search, with an easier ending",
        "delete_leaves_with_a_given_value": "also returns each subtree to its parent",
    },
    follow_ups=[
        FollowUp(
            "What if other code holds references to the nodes?",
            """Then copying a value into another node would change what they refer to. Move the
            successor node itself: unhook it, give it the children of the node that goes, and
            link it to that node's parent.""",
        ),
        FollowUp(
            "Why not just hang the left subtree below the smallest node on the right?",
            """It gives a valid search tree, in O(h) time. But the height can nearly double with
            one deletion, and later searches pay for it. Using the successor never makes the
            tree higher.""",
        ),
    ],
    hints=Hints(
        signals="""
            There are two jobs: finding the node, where the order of the values helps, and
            closing the gap. Draw the gap for a node with no children, with one, and with two.
        """,
        brute_force="""
            Read the values in order, leave out key, and build a new tree from the rest. That
            takes O(n) time, though nearly all of the tree could have stayed.
        """,
        insight="""
            A node with two children can be replaced by the next larger value, which is the
            leftmost of its right subtree. That node has no left child, so it is easy to remove.
        """,
        invariant="""
            A call returns the root of a search tree with all of its subtree's values but key,
            and the parent stores that root.
        """,
        outline="""
            delete(node, key):
                if key is smaller or larger, delete it from that side
                if it is here and a child is missing, return the other child
                if it is here with two children:
                    copy in the smallest value on the right
                    delete that value from the right side
                return node
        """,
        trap="""
            The smallest node on the right need not be a leaf: its right subtree must be kept.
            And the root itself may be the one to go.
        """,
    ),
)
