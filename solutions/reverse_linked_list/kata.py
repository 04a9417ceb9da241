from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, LinkedList

BOUND = 5000
MOST = 5000

KATA = Kata(
    number=206,
    title="Reverse Linked List",
    difficulty="easy",
    pattern="linked list",
    statement="""
        head is the first node of a chain in which each node links only to the next, or None
        if the chain is empty.

        Turn the chain round, so that it runs from the old last node to the old first one.
        Return the node that now comes first, or None if there is none.
    """,
    entry=Method("reverseList", head=LinkedList(Int(-BOUND, BOUND), 0, MOST), returns=LinkedList()),
    examples=[
        Case([6, 9, 2, 7], gives=[7, 2, 9, 6]),
        Case([8], gives=[8], why="One node reads the same both ways."),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([3, 5], gives=[5, 3], why="one link to turn"),
        Case([0, 4, 0, 0], gives=[0, 0, 4, 0], why="zero is a value"),
        Case([2, 2, 2], gives=[2, 2, 2], why="all values are equal"),
        Case([-BOUND, -12, BOUND], gives=[BOUND, -12, -BOUND], why="both ends of the range"),
    ],
    worst=[
        Worst("a long list", lambda d, n: (d.ints(n, -BOUND, BOUND),), MOST),
        Worst("a long list of few values", lambda d, n: (d.ints(n, -1, 1),), MOST - 1),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["brute_force", "stack_of_nodes", "recursive", "turn_each_link"],
    techniques={
        "stack_of_nodes": ["stack"],
        "recursive": ["linked list", "depth-first search"],
        "turn_each_link": ["linked list", "two pointers"],
    },
    follow_ups=[
        FollowUp(
            "Would you choose the loop or the recursion?",
            """The loop. Both take O(n) time, but the recursion needs a stack frame for each
            node, and by default Python stops at about 1,000 of them.""",
        ),
        FollowUp(
            "How would you reverse only the nodes from one position to another?",
            """Walk from a dummy node to the node before the stretch, and turn just the
            stretch's links. Then join both ends: the node before points at the stretch's new
            front, and its old front points at the node after.""",
        ),
        FollowUp(
            "How would you reverse a doubly linked list?",
            """Swap prev and next in every node, moving on by the link that used to be next. The
            last node visited is the new head.""",
        ),
    ],
    related={
        "reorder_list": "needs a reversal as one of its steps",
        "invert_binary_tree": "rewiring every node in place, in a tree",
    },
    ordinary="turn_each_link",
    hints=Hints(
        signals="""
            Each node of this linked list knows only the one after it, and the answer needs the
            opposite order. The statement does not ask for new nodes, so think about what can
            change in the ones that you have.
        """,
        brute_force="""
            Walk to the last node, move it to a new list, and start again from the head. That
            is O(n²): some 12 million steps for 5,000 nodes.
        """,
        insight="""
            Each node should link to the one that you visited just before it. The node doesn't
            know which that was, but you can carry it along.
        """,
        invariant="""
            You always hold the fronts of two lists: the nodes passed so far, already reversed,
            and the rest, untouched. Each step moves one node from the second to the first.
        """,
        outline="""
            the reversed part starts empty
            while there is a current node:
                remember the node after it
                link it to the front of the reversed part, and make it that front
                go on to the remembered node
            answer with the front of the reversed part
        """,
        trap="""
            A node's link is your only way to the rest of the list. Overwrite it too soon, and
            everything after that node is gone.
        """,
    ),
)
