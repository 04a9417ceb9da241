from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

LONGEST, BOUND = 10**4, 10**5


def just_passable(dice: Dice, length: int, longest_jump: int) -> list[int]:
    """Short jumps, long ones and many zeros, except where a zero would end the road."""
    nums, furthest = [], 0
    for index in range(length):
        jump = dice.choice((1, dice.randint(1, longest_jump), longest_jump))
        if index < furthest and dice.chance(0.8):
            jump = dice.choice((0, 0, 1, 2))
        elif index == length - 1 and dice.chance(0.5):
            jump = 0
        nums.append(jump)
        furthest = max(furthest, index + jump)
    return nums


def close_call(dice: Dice, size: int) -> Args:
    """Half of the time, every jump that would pass a certain index is cut short to end there."""
    length = dice.randint(size + 1, 2 * size + 2)
    nums = just_passable(dice, length, dice.randint(2, size + 2))
    if dice.chance(0.1):
        nums[dice.randrange(length)] = BOUND
    if dice.chance(0.5):
        wall = max(dice.ints(2, 0, length - 2))
        nums[: wall + 1] = [min(nums[index], wall - index) for index in range(wall + 1)]
    return (nums,)


def all_one_short(dice: Dice, size: int) -> Args:
    """Every index can reach each later one but the last, so every route fails, and late."""
    return ([*range(size - 2, -1, -1), 0],)


def one_way_out(dice: Dice, size: int) -> Args:
    """Only the middle index gets past the zero, so near and far jumps both mislead."""
    (nums,) = all_one_short(dice, size)
    nums[(size - 1) // 2] += 1
    return (nums,)


KATA = Kata(
    number=55,
    title="Jump Game",
    difficulty="medium",
    pattern="greedy",
    statement="""
        You stand at index 0 of nums. From index i you may jump forward by any number of
        places from 1 up to nums[i], so a 0 lets you go no further.

        Return True if some series of jumps, or none at all, puts you on the last index.
        Otherwise return False.
    """,
    entry=Method("canJump", nums=List(Int(0, BOUND), 1, LONGEST), returns=Bool()),
    examples=[
        Case([3, 1, 3, 0, 0, 2], gives=True, why="Jump 2 places to index 2, and then 3 more."),
        Case([1, 2, 1, 0, 5, 1], gives=False, why="No jump gets past the 0 at index 3."),
    ],
    cases=[
        Case([0], gives=True, why="you start on the last index"),
        Case([BOUND], gives=True, why="one item, the highest allowed"),
        Case([0, 1], gives=False, why="stuck at the start"),
        Case([1, 0], gives=True, why="a zero at the last index"),
        Case([2, 0, 0], gives=True, why="a jump that is just long enough"),
        Case([2, 0, 0, 0], gives=False, why="a jump that is one too short"),
        Case([BOUND, 0, 0], gives=True, why="a jump that could go far past the end"),
        Case([1, 0, BOUND, 0], gives=False, why="a long jump that is out of reach"),
        Case([5, 2, 0, 0, 0, 1, 0], gives=True, why="a smaller item leads further"),
        Case([LONGEST - 1] + [0] * (LONGEST - 1), gives=True, why="one jump over the longest list"),
    ],
    generate=close_call,
    worst=[
        Worst("a long list that counts down", all_one_short, LONGEST // 2),
        Worst("a long list that nearly counts down", one_way_out, LONGEST // 5),
        Worst("a long list of short jumps", lambda d, n: (just_passable(d, n, 6),), LONGEST),
        Worst("a long list of ones", lambda d, n: ([1] * n,), LONGEST),
        Worst(
            "a long list of ones that ends in zeros",
            lambda d, n: ([1] * (n - 2) + [0, 0],),
            LONGEST,
        ),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "move_the_goal", "furthest_reach"],
    techniques={"move_the_goal": ["greedy"], "furthest_reach": ["greedy"]},
    follow_ups=[
        FollowUp(
            "What is the fewest jumps that reach the end?",
            """The indices that need the same number of jumps form a block. Scan one block while
            tracking furthest. At its end, if the last index is still ahead, count a jump, and
            let the next block run up to furthest. That is O(n) time.""",
        ),
        FollowUp(
            "What if a jump must be exactly nums[i] places, forward or back?",
            """The indices within reach no longer form a block, so one number cannot describe
            them. Search them as a graph, with a visited set. Each index has two edges, so it
            takes O(n) time and space.""",
        ),
        FollowUp(
            "How would you return a route?",
            """Going backward, note for each index that becomes the goal which goal it replaced.
            If index 0 is one of them, follow those notes from there. The route is valid, but
            need not be the shortest.""",
        ),
    ],
    related={
        "maximum_subarray": "another pass in which one number sums up the past",
        "word_break": "also asks which positions can be reached, but they have gaps",
        "merge_intervals": "the same growing end, if each index is seen as an interval",
    },
    ordinary="furthest_reach",
    hints=Hints(
        signals="""
            You are asked only whether the end can be reached, and not by which route.
            Notice too that nums[i] is only the longest jump allowed. With 10,000 items, aim
            for one pass.
        """,
        brute_force="""
            Try every jump from every index that you land on. That is exponential, and still
            O(n²) if you remember which indices are dead ends.
        """,
        insight="""
            If you can get to an index, you can get to each one before it. So the indices
            within reach are always one unbroken block, and a single number describes them
            all. Be greedy, and push that number as far as each index allows.
        """,
        invariant="""
            When you come to index i, furthest is the highest index that jumps from before i can
            take you to. If that is less than i, nothing later can help.
        """,
        outline="""
            furthest = 0
            for each index:
                if it is beyond furthest, answer no
                raise furthest to where the longest jump from here lands, if that is further
            answer yes
        """,
        trap="""
            Always taking the longest jump can fly over the one index that you needed. And a 0 is
            harmless if you can jump over it, or if it is the last item.
        """,
    ),
)
