from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List

HEAVIEST = 1000
STONES = List(Int(1, HEAVIEST), 1, 30)

KATA = Kata(
    number=1046,
    title="Last Stone Weight",
    difficulty="easy",
    pattern="heap",
    statement="""
        stones holds the weights of some stones. While there are at least two, take out the two
        heaviest and knock them together. If they weigh the same, both are gone. If not, one
        stone goes back, whose weight is the difference between theirs.

        Return the weight of the stone that is left at the end, or 0 if there is none.
    """,
    entry=Method("lastStoneWeight", stones=STONES, returns=Int()),
    examples=[
        Case([6, 13, 3, 9], gives=1, why="13 and 9 leave 4, 6 and 4 leave 2, 3 and 2 leave 1."),
        Case([5, 12, 7], gives=0, why="12 and 7 leave 5, and the two 5s destroy each other."),
    ],
    cases=[
        Case([7], gives=7, why="one stone"),
        Case([4, 4], gives=0, why="two equal stones"),
        Case([4, 4, 4], gives=4, why="three equal stones"),
        Case([1, HEAVIEST], gives=HEAVIEST - 1, why="the lightest and the heaviest"),
        Case([HEAVIEST], gives=HEAVIEST, why="the heaviest answer"),
        Case([20, 3, 2, 1], gives=14, why="one stone stays the heaviest"),
        Case([3, 3, 2, 2, 2], gives=2, why="another order would leave nothing"),
        Case([HEAVIEST] * 30, gives=0, why="every stone pairs off"),
    ],
    worst=long_lists(STONES, SCATTERED),
    growth=Growth("the number of stones", "n", beyond=2000),
    target="O(n log n) time and O(n) space, for n stones",
    approaches=["brute_force", "sorted_list", "max_heap"],
    techniques={"sorted_list": ["binary search"], "max_heap": ["heap"]},
    follow_ups=[
        FollowUp(
            "What if there are millions of stones, all light?",
            """Count the stones of each weight, and walk down the weights. Equal stones cancel
            in pairs, and at most one stone is carried along to meet the next. That takes
            O(n + w) time, for weights up to w.""",
        ),
        FollowUp(
            "What if you may choose any two stones, to leave as little as possible?",
            """Each weight ends up added or subtracted, so this splits the stones into two
            groups with sums as close as possible. That is a subset-sum problem, solved with a
            table of the sums that can be reached.""",
        ),
    ],
    related={
        "kth_largest_element_in_a_stream": "also needs one end of a changing collection",
        "reorganize_string": "also takes the largest, and puts something smaller back",
    },
    ordinary="max_heap",
    hints=Hints(
        signals="""
            Every turn asks for the two heaviest stones, and may add a new stone of any
            smaller weight. How much does a turn need to know about the other stones?
        """,
        brute_force="""
            Sort the stones at every turn, and take the last two. That orders all of them again,
            though at most one is new.
        """,
        insight="""
            You never need the whole order, only its top. A heap gives up its top item, and
            takes in a new one, in O(log n) time each.
        """,
        invariant="""
            Between turns, the heap holds exactly the stones that still exist, with the heaviest
            on top.
        """,
        outline="""
            make a heap of the stones, heaviest on top
            while it holds two or more:
                pop two
                if they differ: push the difference
            answer the weight that is left, or 0
        """,
        trap="""
            heapq puts the smallest item on top, so store the weights negated, and mind the sign
            on the way in and out. The last two stones may destroy each other.
        """,
    ),
)
