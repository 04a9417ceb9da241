from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, LinkedList

MAX_NODES = 500
MAX_K = 2 * 10**9
HEAD = LinkedList(Int(-100, 100), 0, MAX_NODES)


def within_a_few_laps(dice: Dice, size: int) -> Args:
    """A small k, so that code which makes every move is judged on its answers first."""
    head = HEAD.random(dice, size) if dice.chance(0.4) else dice.distinct(size + 1, -size, size)
    return head, dice.randint(0, dice.choice((1, 2, 4)) * len(head) + 1)


KATA = Kata(
    number=61,
    title="Rotate List",
    difficulty="medium",
    pattern="linked list",
    statement="""
        One move takes the last node off the chain that starts at head, and puts it at the
        front. An empty chain stays empty.

        Return the head of the chain as it is after k moves.
    """,
    entry=Method("rotateRight", head=HEAD, k=Int(0, MAX_K), returns=LinkedList()),
    examples=[
        Case([8, 3, 6, 9, 5, 2], 2, gives=[5, 2, 8, 3, 6, 9], why="2 moves first, and then 5."),
        Case([7, 4, 9], 5, gives=[4, 9, 7], why="9, 4, 7, 9 and 4 go to the front in turn."),
    ],
    cases=[
        Case([], 0, gives=[], why="an empty list and no moves"),
        Case([], 3, gives=[], why="an empty list"),
        Case([0], 4, gives=[0], why="one node"),
        Case([1, 2, 3], 0, gives=[1, 2, 3], why="no moves"),
        Case([-100, 100], 1, gives=[100, -100], why="both ends of the range"),
        Case([1, 2, 3], 3, gives=[1, 2, 3], why="as many moves as nodes"),
        Case([1, 2, 3], 6, gives=[1, 2, 3], why="twice as many moves as nodes"),
        Case([5, 5, 0, 5], 3, gives=[5, 0, 5, 5], why="repeated values"),
    ],
    generate=within_a_few_laps,
    worst=[
        Worst(
            "a long list and a huge k",
            lambda d, n: (d.ints(n, -100, 100), MAX_K - MAX_K % n - n // 2),
            MAX_NODES,
        ),
        Worst("a short list and the largest k", lambda d, n: (d.ints(n, -100, 100), MAX_K), 7),
    ],
    time_limit=1,
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["brute_force", "array_of_nodes", "close_and_cut"],
    ordinary="close_and_cut",
    techniques={"array_of_nodes": ["linked list"], "close_and_cut": ["linked list"]},
    follow_ups=[
        FollowUp(
            "What if each move takes the first node to the back?",
            """k moves of that kind are n − k % n moves of this kind. So the new tail is node
            number k % n, counting from 1, and nothing changes when that is 0.""",
        ),
        FollowUp(
            "Why is this less work than rotating an array?",
            """In an array, every item has to move to another position. Here the nodes stay
            where they are and only two links change. All the time goes on finding them.""",
        ),
    ],
    related={
        "rotate_array": "the same moves, where every item has to shift",
        "remove_nth_node_from_end_of_list": "also finds a node by its distance from the end",
    },
    hints=Hints(
        signals="""
            k can be two billion, but there are at most 500 nodes. How many different results
            can one chain have?
        """,
        brute_force="""
            Walk to the last node and bring it to the front, once for each move. That costs
            O(n) a move, which is hopeless for the largest k.
        """,
        insight="""
            After n moves the linked list is as it began, so only k % n of them count. Together
            they bring that many nodes from the back to the front, still in their order.
        """,
        invariant="""
            Join the tail to the head, and every result is the same ring. They differ only in
            where it is cut open.
        """,
        outline="""
            if the list is empty, answer with it
            walk to the tail, counting the n nodes
            link the tail to the head
            go on from the tail by n − k % n nodes, to the new tail
            cut the link after it, and answer with the node that it led to
        """,
        trap="""
            An empty list has no length to divide by. And when k % n is 0, the list must come
            back whole, with no ring left in it.
        """,
    ),
)
