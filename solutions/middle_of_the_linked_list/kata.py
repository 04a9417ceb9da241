from harness.generators.long_lists import ALL_EQUAL, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, LinkedList

HEAD = LinkedList(Int(1, 100), 1, 100)


KATA = Kata(
    number=876,
    title="Middle of the Linked List",
    difficulty="easy",
    pattern="linked list",
    statement="""
        Return the node that is halfway along the chain that starts at head. If the number of
        nodes is even, two of them share the middle: return the later one.

        The examples write a node as the values from that node to the end.
    """,
    entry=Method("middleNode", head=HEAD, returns=LinkedList()),
    examples=[
        Case([9, 4, 7], gives=[4, 7], why="The node that holds 4 has one node on each side."),
        Case([8, 3, 6, 2], gives=[6, 2], why="3 and 6 share the middle, and 6 is the later."),
    ],
    cases=[
        Case([1], gives=[1], why="one node"),
        Case([100, 1], gives=[1], why="two nodes"),
        Case([5, 5, 5, 5, 5], gives=[5, 5, 5], why="all values are equal"),
        Case([2, 7, 1, 2, 7, 1], gives=[2, 7, 1], why="the middle value is at the head too"),
    ],
    worst=[*long_lists(HEAD, SCATTERED), *long_lists(HEAD, ALL_EQUAL, size=99)],
    growth=Growth("the number of nodes", "n", beyond=20_000),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["array_of_nodes", "count_then_walk", "slow_and_fast"],
    techniques={
        "array_of_nodes": ["linked list"],
        "count_then_walk": ["linked list"],
        "slow_and_fast": ["two pointers"],
    },
    ordinary="slow_and_fast",
    related={
        "reorder_list": "begins by finding the middle",
        "linked_list_cycle": "the same two speeds, for another purpose",
    },
    follow_ups=[
        FollowUp(
            "How would you return the earlier of two middles?",
            """Start the fast pointer one node ahead, at head.next. This is the version to use
            when you cut a list in two, as you need the node before the cut.""",
        ),
        FollowUp(
            "Is one pass really less work than two?",
            """Not by steps: both follow about 1.5n links. But the two pointers need no count
            and no second start from the head, and the same idea finds cycles, where counting
            would never end.""",
        ),
    ],
    hints=Hints(
        signals="""
            The place that you want depends on the length, which you learn only at the end. And
            you cannot walk backwards from there.
        """,
        brute_force="""
            Put all the nodes in an array and take the middle one. Or count them, and then walk
            half of the way again.
        """,
        insight="""
            If two walkers set off together and one goes twice as fast, where is the slower when
            the faster arrives?
        """,
        invariant="""
            The fast pointer is always exactly twice as many links from the head as the slow
            one.
        """,
        outline="""
            start both pointers at the head
            while the fast one is on a node that has a next:
                move the slow one by one link, and the fast one by two
            return the slow one
        """,
        trap="""
            The test that ends the loop decides which of two middles you get. Try it by hand on
            two nodes and on three.
        """,
    ),
)
