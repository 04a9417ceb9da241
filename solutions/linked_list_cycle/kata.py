from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Int, LinkedList, TailLink

BOUND = 10**5
MOST = 10**4
HEAD = LinkedList(Int(-BOUND, BOUND), 0, MOST)


def half_with_a_cycle(dice: Dice, size: int) -> Args:
    values = HEAD.random(dice, size)
    if dice.chance(0.3):
        values = dice.distinct(len(values), -size, size)
    return values, dice.randrange(len(values)) if values and dice.chance(0.5) else -1


def unrepeated(dice: Dice, size: int) -> list[int]:
    return dice.distinct(size, -BOUND, BOUND)


def run_from(first: int) -> Worst:
    """These runs hold every legal value, so none can serve to mark a node as visited."""
    why = f"a long list that counts up from {first:,}"
    return Worst(why, lambda dice, size: (list(range(first, first + size)), -1), MOST)


KATA = Kata(
    number=141,
    title="Linked List Cycle",
    difficulty="easy",
    pattern="linked list",
    statement="""
        Start at head and keep following next. Either you reach None, or you come to a node
        where you have been before, and so go round for ever. Return True if you would go
        round for ever, and False if not. Different nodes may hold the same value.

        An input is written as the values of the nodes, along with pos: the index, from 0, of
        the node that the last one links to, or -1 if it links to None. Your method gets only
        head, and never sees pos.
    """,
    entry=Method("hasCycle", head=HEAD, pos=TailLink(MOST - 1), returns=Bool()),
    rules=[Rule("pos is -1 or the index of a node", lambda head, pos: pos < len(head))],
    examples=[
        Case([6, 1, 8, 4, 9], 2, gives=True, why="The 9 links back to the 8."),
        Case([5, 7, 5], -1, gives=False, why="The two 5s are different nodes."),
    ],
    cases=[
        Case([], -1, gives=False, why="no nodes"),
        Case([4], -1, gives=False, why="one node"),
        Case([4], 0, gives=True, why="one node that links to itself"),
        Case([4, 6], -1, gives=False, why="two nodes"),
        Case([4, 6], 0, gives=True, why="two nodes that link to each other"),
        Case([4, 6], 1, gives=True, why="the last node links to itself"),
        Case([0, 0, 0], 1, gives=True, why="zero is a value"),
        Case([1, -BOUND, BOUND, 2], -1, gives=False, why="both ends of the range"),
        Case([1, 2, 3] * 4, -1, gives=False, why="the values go round, but the nodes do not"),
    ],
    generate=half_with_a_cycle,
    worst=[
        Worst("a long list of different values", lambda d, n: (unrepeated(d, n), -1), MOST),
        Worst("a long list that is one ring", lambda d, n: (unrepeated(d, n), 0), MOST),
        Worst("a long way to a tiny cycle", lambda d, n: (unrepeated(d, n), n - 1), MOST),
        Worst("a long list of one value", lambda d, n: ([7] * n, -1), MOST - 1),
        # They overlap, since some code never looks at the ends of a list.
        *map(run_from, [*range(-BOUND, BOUND - MOST, MOST - 4), BOUND - MOST + 1]),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["brute_force", "visited_set", "slow_and_fast"],
    techniques={"visited_set": ["hashing"], "slow_and_fast": ["two pointers"]},
    follow_ups=[
        FollowUp(
            "How would you find the node where the cycle begins?",
            """When the pointers meet, slow has walked a whole number of laps, as fast has gone
            twice as far to the same node. So put one pointer back on the head and move both one
            step at a time. They stay whole laps apart, and first meet where the cycle
            begins.""",
        ),
        FollowUp(
            "How would you find the length of the cycle?",
            """Once the pointers meet, hold one still and walk the other until it comes back,
            counting the steps. That is still O(n) time and O(1) space.""",
        ),
        FollowUp(
            "Why not mark each node as you pass it?",
            """That works in one pass, but it damages the caller's list, and a marker such as -1
            may be a real value. Two pointers only read the list.""",
        ),
    ],
    related={
        "reorder_list": "pointers at two speeds, put to another use",
        "contains_duplicate": "spotting a repeat, when there is room to remember",
    },
    ordinary="slow_and_fast",
    hints=Hints(
        signals="""
            You can only move forward along this linked list, you don't know its length, and
            there may be no end to wait for. Values can repeat, so they cannot tell you where
            you have been.
        """,
        brute_force="""
            Keep the nodes that you have passed, and look for each new one among them. In a
            Python list that is O(n²). In a set it is O(n), but still takes O(n) space.
        """,
        insight="""
            Send two pointers along the list at different speeds. If the list ends, the faster
            one gets there. If it goes round, both end up in the cycle, and the faster one
            catches the slower one from behind.
        """,
        invariant="""
            Once both pointers are in the cycle, the one that takes two steps gains exactly one
            node each round, so it cannot jump over the other.
        """,
        outline="""
            put both pointers on the head
            while the fast one can take two steps:
                move the slow one once and the fast one twice
                if they are on the same node: there is a cycle
            there is none
        """,
        trap="""
            Equal values don't make two nodes the same node. And the pointers start out
            together, which proves nothing.
        """,
    ),
)
