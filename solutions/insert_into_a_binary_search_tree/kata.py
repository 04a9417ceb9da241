from functools import partial

from harness.generators.search_trees import fault_in_search_tree
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Lean, Tree, tree_of, values_of

BOUND = 10**8
VALUE = Int(-BOUND, BOUND)
ROOT = Tree(VALUE, 0, 10**4, search=True)


def one_held_back(dice: Dice, size: int) -> Args:
    values = values_of(ROOT.random(dice, size + 2)) or [0]
    val = values.pop(dice.randrange(len(values)))
    return tree_of(dice, sorted(values)), val


def beside_the_deepest(dice: Dice, size: int, lean: Lean) -> Args:
    levels = tree_of(dice, range(-size, size, 2), lean)
    return levels, values_of(levels)[-1] + 1


KATA = Kata(
    number=701,
    title="Insert into a Binary Search Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        The tree at root is a binary search tree: each node has only smaller values in its left
        subtree, and only larger ones in its right. It does not hold val.

        Add a node that holds val, so that it is still a binary search tree, and return its
        root. Any such tree is accepted, whatever its shape.
    """,
    entry=Method(
        "insertIntoBST", root=ROOT, val=VALUE, returns=Tree(), checker=fault_in_search_tree
    ),
    rules=[Rule("val is not in the tree", lambda root, val: val not in root)],
    examples=[
        Case(
            [8, 3, 12],
            5,
            gives=[8, 3, 12, None, 5],
            why="5 is less than 8 and more than 3. [5,3,8,null,null,null,12] is right too.",
        ),
        Case([], 6, gives=[6], why="The new node is the whole tree."),
    ],
    cases=[
        Case([], 0, gives=[0], why="zero goes into an empty tree"),
        Case([0], -BOUND, why="the least value, below a zero"),
        Case([0], BOUND, why="the greatest value"),
        Case([5, None, 9], 2, why="the free place is beside a child, not below a leaf"),
        Case([5, 1, 9, None, 3, 7], 6, why="a turn each way"),
    ],
    generate=one_held_back,
    worst=[
        Worst("a tree that is one long branch", partial(beside_the_deepest, lean="zigzag"), 5000),
        Worst("a large, uneven tree", partial(beside_the_deepest, lean="random"), 10**4),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(h) time and O(1) space, for a tree of height h",
    approaches=["recursive", "walk_to_the_gap"],
    techniques={"recursive": ["trees"], "walk_to_the_gap": ["trees"]},
    ordinary="walk_to_the_gap",
    related={
        "delete_node_in_a_bst": "the reverse, which can leave a hole to fill",
        "validate_binary_search_tree": "checks the order that this must keep",
    },
    follow_ups=[
        FollowUp(
            "What happens if n values are inserted in increasing order?",
            """Each becomes the right child of the last, so the tree is one branch and the
            insertions take O(n²) time in all. AVL and red-black trees rotate nodes as they go,
            which keeps the height at O(log n).""",
        ),
        FollowUp(
            "How would you allow repeated values?",
            """Keep a count in each node, and raise it when the value is found. Always sending
            equal values to one side works too, but many repeats then make a long branch.""",
        ),
    ],
    hints=Hints(
        signals="""
            The tree is ordered, and you may choose its new shape. Look for the answer that
            disturbs it least, and expect to visit only a few nodes.
        """,
        brute_force="""
            Read all the values in order, put val among them, and build a new tree. That takes
            O(n) time, and moves nodes that could have stayed.
        """,
        insight="""
            Search for val as if it were there. The search ends at a missing child, and that gap
            is a right place for it.
        """,
        invariant="""
            val is on the correct side of every node that you have passed, so it belongs
            somewhere below the node that you stand on.
        """,
        outline="""
            if the tree is empty, the new node is the tree
            start at the root, and repeat:
                choose left if val is smaller, otherwise right
                if that child is missing, put the new node there and stop
                step to that child
            return the root
        """,
        trap="""
            Giving the new node to a variable of your own does not attach it. It must be stored
            in its parent's left or right, so stop before you step off the tree.
        """,
    ),
)
