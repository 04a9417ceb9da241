from itertools import accumulate

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

LONGEST, BOUND = 10**4, 1000


def can_finish(nums: list[int]) -> bool:
    reaches = accumulate((index + jump for index, jump in enumerate(nums[:-1])), max)
    return all(reach > index for index, reach in enumerate(reaches))


def passable(dice: Dice, size: int) -> Args:
    """Mostly short jumps, with zeros only where an earlier jump gets past them."""
    length, longest = dice.randint(size + 1, size + 5), dice.randint(2, 6)
    nums, furthest = [], 0
    for index in range(length):
        least = 0 if index < furthest or index == length - 1 else 1
        nums.append(dice.choice((least, 1, 2, dice.randint(least, longest), longest)))
        furthest = max(furthest, index + nums[-1])
    if dice.chance(0.1):
        nums[dice.randrange(length)] = BOUND
    return (nums,)


def long_jumps(dice: Dice, size: int) -> Args:
    return (dice.ints(size, 1 + size // 8, min(BOUND, 1 + size // 2)),)


KATA = Kata(
    number=45,
    title="Jump Game II",
    difficulty="medium",
    pattern="greedy",
    statement="""
        You stand at index 0 of nums. From index i you may jump forward by any number of
        places from 1 up to nums[i], so a 0 lets you go no further.

        Return the fewest jumps that put you on the last index. There is always some way
        to get there.
    """,
    entry=Method("jump", nums=List(Int(0, BOUND), 1, LONGEST), returns=Int()),
    rules=[Rule("the last index can be reached", can_finish)],
    examples=[
        Case([2, 4, 1, 1, 0, 3], gives=2, why="Jump 1 place to index 1, and then 4 more."),
        Case([1, 1, 2, 0, 1], gives=3, why="Land on indices 1, 2 and 4."),
    ],
    cases=[
        Case([0], gives=0, why="you start on the last index"),
        Case([BOUND], gives=0, why="one item, the highest allowed"),
        Case([1, 0], gives=1, why="a zero at the last index"),
        Case([3, 0, 0, 0], gives=1, why="a jump that is just long enough"),
        Case([2, 0, 1, 0], gives=2, why="a jump that is one too short"),
        Case([BOUND, 1, 1], gives=1, why="a jump that could go far past the end"),
        Case([3, 3, 0, 2, 1, 0], gives=2, why="a smaller item leads further"),
        Case([BOUND] + [0] * BOUND, gives=1, why="the longest jump, all of it needed"),
    ],
    generate=passable,
    max_random_size=12,
    worst=[
        Worst("a long list of long jumps", long_jumps, 2000),
        Worst("a long list of short jumps", lambda d, n: (([2, 1, 1, 1, 1] * n)[:n],), 5000),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "block_by_block"],
    techniques={"block_by_block": ["greedy", "breadth-first search"]},
    ordinary="block_by_block",
    follow_ups=[
        FollowUp(
            "What if the last index may be out of reach?",
            """When you come to the end of a block, check that furthest lies beyond it. If it
            does not, the next block is empty and you are stuck, so return -1.""",
        ),
        FollowUp(
            "How would you return the indices that you land on?",
            """In each block, note which index gave furthest. Those indices, followed by the
            last one, are a shortest route: each lies in the block that the one before it
            opened.""",
        ),
        FollowUp(
            "What if landing on each index has its own price?",
            """Going further is no longer always better, so use a table of the cheapest way to
            each index. Keep the indices that can still jump to the current one in a heap by
            price, dropping those that fall short, for O(n log n) time.""",
        ),
    ],
    related={
        "jump_game": "asks only whether the end can be reached",
        "jump_game_vii": "jumps have a shortest length too, so the block has holes",
        "binary_tree_level_order_traversal": "the same levels, held in a queue",
    },
    hints=Hints(
        signals="""
            You want the fewest jumps, the end can always be reached, and any jump may be
            cut short. The longest jump now is not always the best. What makes one landing
            place better than another?
        """,
        brute_force="""
            Keep the fewest jumps to each index, and from each one update every index that it
            can land on. That is up to 1,000 updates for each item.
        """,
        insight="""
            The indices that need exactly j jumps lie side by side, in one block. The next
            block starts right after it, and runs as far as any index in this one can jump.
            This greedy scan is a breadth-first search whose levels are the blocks.
        """,
        invariant="""
            As you scan, block_end is the last index that the jumps counted so far can reach,
            and furthest is the last that one more jump could reach.
        """,
        outline="""
            for each index but the last:
                raise furthest to where the longest jump from here lands
                if this index is block_end:
                    count a jump, and move block_end to furthest
            answer with the count
        """,
        trap="""
            You never jump from the last index. If your scan includes it, a block that ends
            exactly there costs one jump too many. Try a list of one item.
        """,
    ),
)
