from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, RandomList

BOUND = 10**4


def pointing_anywhere(dice: Dice, size: int) -> Args:
    values, targets = dice.ints(size, -BOUND, BOUND), dice.ints(size, 0, size - 1)
    return ([list(pair) for pair in zip(values, targets)],)


def all_alike(dice: Dice, size: int) -> Args:
    return ([[7, size - 1 - at] for at in range(size)],)


KATA = Kata(
    number=138,
    title="Copy List with Random Pointer",
    difficulty="medium",
    pattern="linked list",
    statement="""
        Each Node of the chain that starts at head has a second link, random. It points to any
        node of the chain, perhaps to itself, or is None.

        Build a copy out of new nodes, and return its head. The copy has the same values in the
        same order. Where the random of node i points to node j, the random of the copy's node i
        must point to the copy's node j. No link of the copy may lead into the original.

        When you return, the original must be as you found it. Do the copying yourself, without
        deepcopy.
    """,
    entry=Method("copyRandomList", head=RandomList(Int(-BOUND, BOUND), 1000), returns=RandomList()),
    examples=[
        Case(
            [[5, 2], [8, None], [4, 0]],
            gives=[[5, 2], [8, None], [4, 0]],
            why="5 and 4 point to each other. The copy reads the same, but its nodes are new.",
        ),
        Case([[6, 1], [6, 1]], gives=[[6, 1], [6, 1]], why="Both point to the second node."),
    ],
    cases=[
        Case([], gives=[], why="no nodes"),
        Case([[0, None]], why="one node that points nowhere"),
        Case([[0, 0]], why="one node that points to itself"),
        Case([[-BOUND, None], [BOUND, None]], why="no random links at all"),
        Case([[1, 1], [2, 2], [3, None]], why="random is the same as next"),
        Case([[3, 0], [3, 0], [3, 1]], why="equal values, with links back to the head"),
    ],
    worst=[
        Worst("a long list whose links go anywhere", pointing_anywhere, 1000),
        Worst("a long list of one value", all_alike, 1000),
    ],
    growth=Growth("the number of nodes", "n", beyond=8000),
    target="O(n) time and O(n) space, for n nodes",
    approaches=["brute_force", "recursive", "map_to_copies", "interleave"],
    techniques={
        "recursive": ["hashing"],
        "map_to_copies": ["hashing"],
        "interleave": ["linked list"],
    },
    ordinary="map_to_copies",
    requests=[Request("calls_deepcopy", ["deepcopy()"])],
    related={"clone_graph": "the same map from originals to copies, with any number of links"},
    follow_ups=[
        FollowUp(
            "Can you do it in O(1) space, besides the copy?",
            """Put each copy right after its original in the chain. The copy of any node is then
            its next, which replaces the map. Set the random links, and then separate the two
            chains.""",
        ),
        FollowUp(
            "When would that be a bad idea?",
            """It changes the original for a while. That breaks any other thread that reads the
            list meanwhile, and an error halfway through leaves it damaged. The map only reads
            it.""",
        ),
    ],
    hints=Hints(
        signals="""
            A random link may point ahead, to a node that you have not copied yet. And values
            may repeat, so a value does not tell you which node is meant.
        """,
        brute_force="""
            Copy the chain first. Then, for each random link, count how far along the original
            its target is, and walk as far along the copy. That is O(n²).
        """,
        insight="""
            The one question that you keep asking is: which new node is the copy of this old
            one? A node can be the key of a dictionary.
        """,
        invariant="""
            Each original node has exactly one copy, and every link of a copy is found by
            looking up the matching link of its original.
        """,
        outline="""
            first pass: make a bare copy of each node, and store it under that node
            second pass, for each node:
                its copy's next is the copy of its next
                its copy's random is the copy of its random
            return the copy of the head
        """,
        trap="""
            next, random and head itself can each be None. Decide what looking up None should
            give.
        """,
    ),
)
