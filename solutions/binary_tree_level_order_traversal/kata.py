from harness.generators.trees import any_tree
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, List, Tree

VALUE = Int(-1000, 1000)

KATA = Kata(
    number=102,
    title="Binary Tree Level Order Traversal",
    difficulty="medium",
    pattern="trees",
    statement="""
        A level of a binary tree is made of all the nodes that are equally far from the root.

        Return one list for each level, starting with the root's and going down. Each list
        holds the values of that level from left to right. An empty tree has no levels.
    """,
    entry=Method("levelOrder", root=Tree(VALUE, 0, 2000), returns=List(List(Int()))),
    examples=[
        Case(
            [5, 8, 2, None, 6, 4],
            gives=[[5], [8, 2], [6, 4]],
            why="6 and 4 share a level, though their parents differ.",
        ),
        Case([7, None, 3, 9], gives=[[7], [3], [9]], why="Missing children leave no trace."),
    ],
    cases=[
        Case([], gives=[], why="an empty tree"),
        Case([0], gives=[[0]], why="one node, which holds zero"),
        Case([2, 0, 0, 3], gives=[[2], [0, 0], [3]], why="a level of zeros"),
        Case([-1, -1, -1, -1], gives=[[-1], [-1, -1], [-1]], why="all values are equal"),
        Case([0, 1000, -1000], gives=[[0], [1000, -1000]], why="both ends of the range"),
        Case(
            [1, 2, 3, 4, None, None, 5, None, 6, 7],
            gives=[[1], [2, 3], [4, 5], [6, 7]],
            why="a wide gap in the middle",
        ),
    ],
    worst=[
        Worst("a tree that is one long branch", any_tree(VALUE, "zigzag"), 2000),
        Worst("a large bushy tree", any_tree(VALUE, "balanced"), 2000),
        Worst("a large tree of no special shape", any_tree(VALUE, "random"), 2000),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "filed_by_depth", "queue_of_nodes"],
    techniques={
        "filed_by_depth": ["depth-first search"],
        "queue_of_nodes": ["breadth-first search"],
    },
    follow_ups=[
        FollowUp(
            "What if the rows must alternate in direction?",
            """Leave the queue as it is, and reverse every second row before you add it to the
            answer. Each value is moved at most once more, so the time stays O(n).""",
        ),
        FollowUp(
            "Which needs less memory, breadth first or depth first?",
            """The queue grows with the widest level, and the call stack with the height. A full
            tree has about n/2 nodes on its last level but a height near log n, so depth first
            wins. On one long branch the queue wins.""",
        ),
        FollowUp(
            "Why a deque and not a list?",
            """pop(0) on a list shifts every other item, so it costs O(n), and popleft() costs
            O(1). Two plain lists work as well: loop over this level while you build the
            next.""",
        ),
    ],
    related={
        "maximum_depth_of_binary_tree": "counts the levels that this one lists",
        "serialize_and_deserialize_binary_tree": "this order, with gaps, can rebuild a tree",
        "clone_graph": "the same search, where a node can be met twice",
    },
    ordinary="queue_of_nodes",
    hints=Hints(
        signals="""
            The answer groups nodes by their distance from the root, and each group reads
            from left to right. Two neighbours in a group may have different parents, and no
            link joins them.
        """,
        brute_force="""
            For each depth, walk down from the root again and collect the nodes at that depth.
            With 2,000 levels of one node each, that is O(n²).
        """,
        insight="""
            Take one level from left to right and list each node's children. That list is
            the next level, already in order. Going down in this way is a breadth-first
            search.
        """,
        invariant="""
            At the start of each round, the queue holds one whole level and nothing else.
        """,
        outline="""
            queue the root, if there is one
            while the queue has nodes:
                count them, and start a new row
                that many times:
                    move the front node's value to the row
                    queue its children, the left one first
        """,
        trap="""
            The queue grows while you work through a level, so its length no longer tells you
            where that level ends.
        """,
    ),
)
