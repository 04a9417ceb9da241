from harness.generators.long_lists import ALL_EQUAL, FEW_VALUES, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List

NUMS = List(Int(0, 100), 1, 300)

KATA = Kata(
    number=312,
    title="Burst Balloons",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        Balloons stand in a row, and balloon i bears the number nums[i]. You burst them
        all, one at a time, in any order. After each burst the row closes up.

        A burst earns the balloon's number times the numbers of its two neighbours at
        that moment. A missing neighbour, at an end of the row, counts as 1. Return the
        most that you can earn in all.
    """,
    entry=Method("maxCoins", nums=NUMS, returns=Int()),
    examples=[
        Case([2, 7, 4], gives=68, why="Burst 7 for 2*7*4, then 2 for 1*2*4, then 4 for 1*4*1."),
        Case([6, 3], gives=24, why="Burst 3 for 6*3*1, then 6 for 1*6*1."),
    ],
    cases=[
        Case([9], gives=9, why="one balloon"),
        Case([0], gives=0, why="one balloon, worth nothing"),
        Case([5, 0, 5], gives=30, why="a zero keeps two balloons apart"),
        Case([0, 4, 0], gives=4, why="zeros at both ends"),
        Case([1, 1, 1, 1], gives=4, why="every burst earns 1"),
        Case([100, 100, 100], gives=1_010_100, why="the largest numbers"),
        Case([2, 3, 4], gives=36, why="the smallest balloon should wait"),
        Case([8, 2, 6, 8, 9, 8, 1, 4], why="several peaks"),
    ],
    max_random_size=9,
    # At 300 balloons the recursive answer, which is commonly accepted, nears the time limit.
    worst=[
        *long_lists(NUMS, SCATTERED, size=140),
        *long_lists(NUMS, ALL_EQUAL, FEW_VALUES, size=60),
    ],
    growth=Growth("the number of balloons", "n³"),
    target="O(n³) time and O(n²) space, for n balloons",
    approaches=["brute_force", "memoised", "table"],
    techniques={"memoised": ["dynamic programming"], "table": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "Why not split on the balloon that bursts first?",
            """Once it is gone, the two sides touch. What a burst earns on one side then
            depends on what is left on the other, so they cannot be solved apart. The last
            balloon stays as a wall between them.""",
        ),
        FollowUp(
            "How would you return the order of the bursts?",
            """Note the best last balloon for each range. The order for a range is the order
            for its left part, then the order for its right part, then that balloon.""",
        ),
    ],
    related={
        "stone_game": "a simpler table over ranges",
        "longest_palindromic_substring": "short ranges settle the longer ones",
    },
    ordinary="table",
    hints=Hints(
        signals="""
            Each burst changes who is next to whom, so the best burst now may spoil a better
            one later. 300 balloons have far too many orders to try, but they do allow about
            n³ steps.
        """,
        brute_force="""
            Try each balloon first, and solve the shorter row. There are n! orders. Even
            with a memo, any of 2ⁿ subsets can be the row that is left.
        """,
        insight="""
            Ask which balloon of a stretch bursts last. Until then it stands as a wall, so
            its two sides do not affect each other. And its own neighbours will be the two
            balloons just outside the stretch. That gives dynamic programming over stretches
            of the row.
        """,
        invariant="""
            The entry for (left, right) is the most that you can earn from the balloons
            strictly between those two, while both of them still stand.
        """,
        outline="""
            put a 1 at each end of the row
            for each pair of walls, the closest pairs first:
                for each balloon between them, as the last to burst:
                    add the entries for its two sides, and wall × balloon × wall
                keep the best
            answer with the entry for the two added ends
        """,
        trap="""
            The last balloon is multiplied by the walls, not by the balloons that were
            beside it at the start: those have gone. And both of its sides must be filled in
            before you read them.
        """,
    ),
)
