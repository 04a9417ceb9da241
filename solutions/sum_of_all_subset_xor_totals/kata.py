from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, List

NUMS = List(Int(1, 20), 1, 12)


KATA = Kata(
    number=1863,
    title="Sum of All Subset XOR Totals",
    difficulty="easy",
    pattern="backtracking",
    statement="""
        A subset of nums is any choice of its positions, from none to all. Its XOR total
        is the bitwise XOR (^ in Python) of the items at those positions, or 0 if there
        are none.

        Return the sum of the XOR totals of all the subsets. Two subsets that use
        different positions both count, even if they hold the same values.
    """,
    entry=Method("subsetXORSum", nums=NUMS, returns=Int()),
    examples=[
        Case([6, 3], gives=14, why="The subsets [], [6], [3] and [6, 3] give 0, 6, 3 and 5."),
        Case([4, 4], gives=8, why="Each 4 alone counts, and together they give 0."),
    ],
    cases=[
        Case([1], gives=1, why="one item"),
        Case([1, 2, 4], gives=28, why="no two items share a bit"),
        Case([1, 2, 3], gives=12, why="all the items together cancel"),
        Case([16, 15], gives=62, why="every bit that an item can have"),
        Case([20] * 12, gives=40960, why="the longest list, all of one value"),
    ],
    generate=lambda dice, size: (dice.ints(size, 1, dice.choice((3, 8, 20, 20))),),
    random_cases=150,
    max_random_size=9,
    worst=[Worst("the longest list", lambda d, n: (d.ints(n, 1, 20),), 12)],
    growth=Growth("the length of nums", "exponential", beyond=16),
    target="O(2ⁿ) time and O(n) space, for n items",
    approaches=["brute_force", "take_or_leave", "or_of_all"],
    techniques={"take_or_leave": ["backtracking"], "or_of_all": ["bits", "math"]},
    ordinary="take_or_leave",
    follow_ups=[
        FollowUp(
            "Can you do it in O(n) time, for n items?",
            """Look at one bit. If some item has it, taking or leaving that item pairs up the
            subsets, and just one of each pair has the bit in its total. So the answer is the OR
            of all the items, times half the number of subsets.""",
        ),
        FollowUp(
            "What if the subsets must be unbroken stretches?",
            """A stretch's total is the XOR of two prefix totals. For each bit, count the
            prefixes that have it and those that do not, the empty one included. The product of
            the counts is how many stretches have that bit.""",
        ),
    ],
    related={
        "subsets": "the same choices, with each subset written out",
        "single_number": "how equal values cancel under XOR",
    },
    hints=Hints(
        signals="""
            There are at most 12 items, and so only 4,096 subsets. You can afford to visit them
            all. Ask how much you need to remember about one while you build it.
        """,
        brute_force="""
            Build a list of every subset, then XOR the items of each and add up the results.
            That stores 2ⁿ lists, for n items, only to get one number from each.
        """,
        insight="""
            Each item is either in or out. Pass down the XOR of what you have taken so far, and
            you never need the subset itself.
        """,
        invariant="""
            A call with an index and a running XOR returns the sum of the totals for every way
            to decide the items from that index on.
        """,
        outline="""
            total(index, running):
                if no items are left, return running
                return total(index + 1, running XOR this item)
                     + total(index + 1, running)
            answer with total(0, 0)
        """,
        trap="""
            XOR combines the items within a subset, but plain addition combines the subsets.
            Equal values make separate subsets, so do not remove repeats.
        """,
    ),
)
