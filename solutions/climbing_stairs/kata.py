from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int

KATA = Kata(
    number=70,
    title="Climbing Stairs",
    difficulty="easy",
    pattern="dynamic programming",
    statement="""
        You stand at the foot of a flight of n steps. Each stride takes you up one step
        or two, and you must land exactly on step n.

        Count the sequences of strides that get you there. The same strides in another
        order count as another sequence.
    """,
    entry=Method("climbStairs", n=Int(1, 45), returns=Int()),
    examples=[
        Case(4, gives=5, why="1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2."),
        Case(1, gives=1, why="A stride of two would go past the top."),
    ],
    cases=[
        Case(5, gives=8, why="an odd number of steps"),
        Case(10, gives=89),
        Case(45, gives=1_836_311_903, why="the longest flight"),
    ],
    growth=Growth("the number of steps", "n"),
    target="O(n) time and O(1) space, for n steps",
    approaches=["brute_force", "binomials", "memoised", "table", "last_two"],
    techniques={
        "binomials": ["math"],
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "last_two": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "What if a stride can be anything from 1 to k steps?",
            """Each count is the sum of the k before it. Keep that sum as a sliding window: add
            the newest count and take off the oldest. That is O(n) time and O(k) space.""",
        ),
        FollowUp(
            "What if some steps are broken?",
            """Set the count of a broken step to 0, since no climb may land there. The rest
            stays the same.""",
        ),
        FollowUp(
            "Can you beat O(n) for a huge n?",
            """One step multiplies the pair of counts by the matrix [[0, 1], [1, 1]]. Raise it
            to the power n by repeated squaring, in O(log n) multiplications. The counts grow
            huge too, so the answer is usually wanted modulo some number.""",
        ),
    ],
    related={
        "decode_ways": "the same count, where the digits forbid some strides",
        "house_robber": "the same two steps back, for a best total and not a count",
        "unique_paths": "counting routes in two dimensions",
    },
    ordinary="last_two",
    hints=Hints(
        signals="""
            Only the number of sequences is wanted, and for 45 steps it is over a billion.
            Work out flights of 1 to 5 steps by hand, and look at the five counts.
        """,
        brute_force="""
            From each step try both strides, and count the times you land on the top. That
            visits every sequence, and 45 steps have 1.8 billion of them.
        """,
        insight="""
            The last stride onto a step came from one step below or from two. Every sequence
            is in exactly one of those two groups, so their counts add up. Building each
            count from those below it is dynamic programming.
        """,
        invariant="""
            You hold two numbers: the ways to reach the step you are on, and the ways to
            reach the one below it. Nothing lower is needed again.
        """,
        outline="""
            there is one way to be at the foot, and one to be on step 1
            for each step from 2 to n:
                its ways are the sum of the two counts you hold
                keep that sum and the later of the two
            answer with the count for step n
        """,
        trap="""
            The start decides everything: standing still at the foot is one way, not none.
            And if you keep a table, check that it has room for your base cases when n is 1.
        """,
    ),
)
