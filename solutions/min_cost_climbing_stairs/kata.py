from harness.generators.long_lists import ALL_EQUAL, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, List

COST = List(Int(0, 999), 2, 1000)

KATA = Kata(
    number=746,
    title="Min Cost Climbing Stairs",
    difficulty="easy",
    pattern="dynamic programming",
    statement="""
        A staircase has steps numbered from 0, and standing on step i costs cost[i]. The
        landing is just above the last step, and is free.

        You start on step 0 or step 1, as you choose, and pay for that step too. Each
        stride takes you up by one or by two. Return the least that you can pay in all
        to reach the landing.
    """,
    entry=Method("minCostClimbingStairs", cost=COST, returns=Int()),
    examples=[
        Case([4, 9, 2, 7, 3], gives=9, why="Stand on steps 0, 2 and 4, and pay 4 + 2 + 3."),
        Case([8, 5, 6], gives=5, why="Start on step 1, and stride over step 2 to the landing."),
    ],
    cases=[
        Case([3, 7], gives=3, why="two steps, and the first is cheaper"),
        Case([7, 3], gives=3, why="two steps, and the second is cheaper"),
        Case([0, 0], gives=0, why="nothing to pay"),
        Case([1, 2, 2], gives=2, why="the cheaper start leads to a dearer climb"),
        Case([0, 2, 3, 2], gives=3, why="the cheaper next step is a bad one"),
        Case([999] * 5, gives=1998, why="every step at the highest price"),
    ],
    max_random_size=16,
    worst=[
        *long_lists(COST, SCATTERED, ALL_EQUAL),
        Worst("a long staircase that is free", lambda d, n: ([0] * n,), 1000),
    ],
    growth=Growth("the number of steps", "n"),
    target="O(n) time and O(1) space, for n steps",
    approaches=["brute_force", "memoised", "table", "last_two"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "last_two": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you return the steps to stand on?",
            """Keep the total for every step, and walk down from the landing. Each time, go
            to whichever of the two steps below has the smaller total.""",
        ),
        FollowUp(
            "What if a stride can be anything from 1 to k steps?",
            """A step then needs the smallest of the k totals before it. Keep those in a
            monotonic deque, a queue whose totals rise from the front, and the time stays
            O(n).""",
        ),
    ],
    related={
        "climbing_stairs": "the same strides, counted and not priced",
        "minimum_path_sum": "the cheapest route in two dimensions",
        "house_robber": "another best total that looks two places back",
    },
    ordinary="last_two",
    hints=Hints(
        signals="""
            You want the cheapest climb, and there are two places to start. The cheaper of
            the next two steps can lead you on to a dear one, so looking one stride ahead is
            not enough.
        """,
        brute_force="""
            From each of the two starts, try both strides at every step. The routes multiply
            by about 1.6 with each step, though they all cross the same 1,000 steps.
        """,
        insight="""
            You arrive on a step from one below or from two below. So its cheapest total is
            its own price, plus the smaller of the totals for those two. Work upwards,
            keeping each total: this is dynamic programming.
        """,
        invariant="""
            You hold the cheapest totals for standing on each of the last two steps, with
            their own prices paid.
        """,
        outline="""
            both totals start at 0, for the ground
            for each price:
                the new total is the price plus the smaller of the two
                drop the older total
            answer with the smaller of the last two totals
        """,
        trap="""
            The goal is the landing, not the last step. You can stride over the last step,
            just as you can skip step 0 at the start.
        """,
    ),
)
