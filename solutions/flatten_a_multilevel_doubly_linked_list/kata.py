from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, DoublyLinkedList, Int, Level, MultilevelList, written_levels

MAX_VALUE = 10**5
MAX_NODES = 1000


def levels_of_length(why: str, length: int, under: int) -> Worst:
    def build(dice: Dice, size: int) -> Args:
        values = dice.ints(size, 1, MAX_VALUE)
        levels = [Level(under, values[at : at + length]) for at in range(0, size, length)]
        return (written_levels(levels),)

    return Worst(why, build, MAX_NODES)


KATA = Kata(
    number=430,
    title="Flatten a Multilevel Doubly Linked List",
    difficulty="medium",
    pattern="linked list",
    statement="""
        head starts a list whose nodes are linked both ways, by next and prev. A node may also
        have a child: the first node of another such list, in which a node may have a child in
        its turn.

        Make it all one list. Each child list goes straight after the node that it hangs from,
        and before that node's old next. Return the head. In the result, every prev must mirror
        a next, the head's prev must be None, and so must every child.

        An input is written level by level. A null ends a level. The next level hangs from the
        first node of that one, or one node further along for each further null. So
        [4,9,2,null,null,7,5] is:

            4 = 9 = 2
                |
                7 = 5
    """,
    entry=Method(
        "flatten", head=MultilevelList(Int(1, MAX_VALUE), MAX_NODES), returns=DoublyLinkedList()
    ),
    examples=[
        Case([4, 9, 2, None, None, 7, 5], gives=[4, 9, 7, 5, 2], why="7 and 5 go in after 9."),
        Case(
            [6, 1, None, 8, 3, None, None, 5],
            gives=[6, 8, 3, 5, 1],
            why="8 is the child of 6, and 5 is the child of 3.",
        ),
        Case([], gives=[]),
    ],
    cases=[
        Case([1], gives=[1], why="one node"),
        Case([1, 2, 3], gives=[1, 2, 3], why="no children"),
        Case([1, None, 2, None, 3], gives=[1, 2, 3], why="nothing but children"),
        Case([1, 2, None, None, 3, 4], gives=[1, 2, 3, 4], why="a child of the last node"),
        Case([1, 2, None, 3, 4, None, 5, 6], gives=[1, 3, 5, 6, 4, 2], why="each level waits"),
        Case([7, 7, None, 7, 7, None, 7], gives=[7] * 5, why="all values are equal"),
        Case([MAX_VALUE, 1, None, MAX_VALUE], why="both ends of the range"),
    ],
    worst=[
        levels_of_length("many short levels", 2, 0),
        levels_of_length("a long chain of children", 1, 0),
        levels_of_length("two long levels", MAX_NODES // 2, MAX_NODES // 4),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["collect_then_link", "splice_in_place"],
    ordinary="splice_in_place",
    techniques={
        "collect_then_link": ["depth-first search", "stack"],
        "splice_in_place": ["linked list"],
    },
    related={
        "reverse_linked_list_ii": "joining up both ends of a stretch",
        "flatten_nested_list_iterator": "the same order, with lists inside lists",
    },
    follow_ups=[
        FollowUp(
            "What if several nodes of one level have children?",
            """The way inputs are written cannot show that, but both approaches handle it as they
            are. Each child list is put in when its node is reached.""",
        ),
        FollowUp(
            "What if the levels should come one after another?",
            """Keep the tail of the whole list. Walk from the head, and at each child, hang that
            list on the tail and move the tail to its end. That is O(n) time and O(1) space.""",
        ),
        FollowUp(
            "How can a recursive solution become O(n²)?",
            """If each call returns only its head, its caller must walk the flattened list to
            find the tail, and deep nodes are walked once for each level above them. Return the
            tail instead.""",
        ),
    ],
    hints=Hints(
        signals="""
            The nodes are all there, and only their links must change. Draw one node with a
            child and a next. Which arrows are different afterwards?
        """,
        brute_force="""
            Collect the nodes in their final order, going into a child before going on to next.
            Then link each to the one after it. That takes O(n) space.
        """,
        insight="""
            Splice each child list into the linked list as you come to it, without flattening it
            first. Its own children are then ahead of you, and will get their turn.
        """,
        invariant="""
            All the nodes behind you are in their final order, are linked both ways, and have no
            child.
        """,
        outline="""
            for each node, following next:
                if it has a child:
                    find the last node of the child's level
                    link that and the node's old next, both ways
                    link the node and its child, both ways
                    clear child
            return head
        """,
        trap="""
            A splice changes up to five links, and child is one of them. The node may have no
            next.
        """,
    ),
)
