from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Request
from harness.shapes import Int, LinkedList

HEAD = LinkedList(Int(0, 100), 0, 100)

KATA = Kata(
    number=24,
    title="Swap Nodes in Pairs",
    difficulty="medium",
    pattern="linked list",
    statement="""
        In the chain that starts at head, make the first node trade places with the second,
        the third with the fourth, and so on. A last node with no partner stays where it is.

        Return the head of the resulting chain. Change only the links: every node must keep
        its value.
    """,
    entry=Method("swapPairs", head=HEAD, returns=LinkedList()),
    examples=[
        Case([8, 3, 6, 9, 5, 2], gives=[3, 8, 9, 6, 2, 5], why="Three pairs."),
        Case([7, 4, 9], gives=[4, 7, 9], why="9 has no partner."),
    ],
    cases=[
        Case([], gives=[], why="an empty list"),
        Case([0], gives=[0], why="one node"),
        Case([0, 100], gives=[100, 0], why="one pair, from both ends of the range"),
        Case([5, 5, 6, 0], gives=[5, 5, 0, 6], why="a pair of equal values"),
        Case([1, 2, 3, 4, 5], gives=[2, 1, 4, 3, 5], why="two pairs and one node over"),
        Case([*range(99)], why="the longest list with one node over"),
    ],
    worst=long_lists(HEAD, SCATTERED),
    growth=Growth("the number of nodes", "n", beyond=2000),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["array_of_nodes", "recursive", "pair_by_pair"],
    ordinary="pair_by_pair",
    techniques={
        "array_of_nodes": ["linked list"],
        "recursive": ["linked list"],
        "pair_by_pair": ["linked list"],
    },
    requests=[Request("changes_values", ["_.val = _"])],
    follow_ups=[
        FollowUp(
            "Why might trading the values not be good enough?",
            """Other code may hold a reference to a node, and would see its value change. A
            node may also carry much more than one number, while a link is always cheap to
            move.""",
        ),
        FollowUp(
            "What if the groups have k nodes and not two?",
            """Look k nodes ahead to see that the group is full, and reverse it with the usual
            loop. Joining it to the nodes on either side works just as it does here.""",
        ),
    ],
    related={
        "reverse_nodes_in_k_group": "the same task for groups of any size",
        "reverse_linked_list_ii": "one reversed stretch, joined up at both ends",
    },
    hints=Hints(
        signals="""
            One small change is made again and again, and even the head moves. Draw four nodes
            before and after. How many arrows differ for each pair?
        """,
        brute_force="""
            Put the nodes in an array, swap neighbours there, and join them up in the new order.
            That takes O(n) extra space.
        """,
        insight="""
            A swap in a linked list changes three links, and one of them belongs to the node
            before the pair. A dummy node in front of the head gives the first pair such a node.
        """,
        invariant="""
            Everything up to the node that you stand on is in its final order, and that node
            leads to the untouched rest.
        """,
        outline="""
            put a dummy node before the head, and stand on it
            while two more nodes follow:
                link the first to whatever follows the second
                link the second to the first
                link the node that you stand on to the second
                move to the first, which now ends the pair
            answer with the node after the dummy
        """,
        trap="""
            The pair before still points at this pair's old first node. Unless you change that
            link, the second node drops out of the list.
        """,
    ),
)
