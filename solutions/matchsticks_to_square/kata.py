from harness.generators.equal_shares import in_equal_shares, nearly_even, one_large_too_many
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

BOUND = 10**8


def nearly_a_square(dice: Dice, size: int) -> Args:
    sticks = nearly_even(dice, 4 + (size + 1) * 2 // 3, 4)
    scale = BOUND // max(sticks) if dice.chance(0.1) else 1
    return ([stick * scale for stick in sticks],)


def cut_square(dice: Dice, size: int) -> Args:
    return (in_equal_shares(dice, max(size, 4), 4, 60),)


KATA = Kata(
    number=473,
    title="Matchsticks to Square",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        matchsticks holds the lengths of some sticks. You want to lay them out as the
        outline of a square. Each side is one or more sticks placed end to end. You must
        use every stick exactly once, and may not break or bend any.

        Return True if that can be done. Otherwise return False.
    """,
    entry=Method("makesquare", matchsticks=List(Int(1, BOUND), 1, 15), returns=Bool()),
    examples=[
        Case([5, 1, 3, 5, 4, 2], gives=True, why="The sides are 5, 5, 1 + 4 and 3 + 2."),
        Case(
            [4, 4, 4, 6, 6],
            gives=False,
            why="Each side must be 6, and no 4 can be made up to that.",
        ),
    ],
    cases=[
        Case([4], gives=False, why="one stick"),
        Case([4, 4, 4], gives=False, why="too few sticks"),
        Case([BOUND] * 4, gives=True, why="the longest sticks, one to a side"),
        Case([BOUND] * 3 + [BOUND - 4], gives=False, why="very nearly a square"),
        Case([1, 1, 1, 1], gives=True, why="the smallest square"),
        Case([2, 2, 2, 2, 1], gives=False, why="a square with a stick left over"),
        Case([1, 1, 1, 9], gives=False, why="a stick longer than a side"),
        Case([3, 5, 3, 5], gives=False, why="a rectangle"),
        Case(
            [10, 10, 5, 4, 3, 3, 3, 2],
            gives=True,
            why="the two longest that fit must be kept apart",
        ),
        Case([1, 1, 1, 1, 3, 3, 3, 3], gives=True, why="the short sticks must not share a side"),
        Case([6, 2, 2, 2, 4, 4, 4], gives=True, why="three short sticks make a side, in vain"),
        Case(
            [12, 6, 3, 3, 2, 2, 2, 4, 4, 5, 5], gives=True, why="many ways to fill the first side"
        ),
        Case(
            [5, 5, 3, 3, 5, 3, 7, 6, 4, 5, 2],
            gives=True,
            why="a side that fits, but must be taken apart",
        ),
        Case([1] * 11 + [2, 3, 4, 4], gives=True, why="the most sticks"),
    ],
    generate=nearly_a_square,
    random_cases=200,
    max_random_size=9,
    worst=[
        Worst("many sticks that make no square", lambda d, n: (one_large_too_many(d, n, 4),), 15),
        Worst("many sticks that make a square", cut_square, 13),
    ],
    growth=Growth("the number of sticks", "exponential"),
    target="O(4ⁿ) time, heavily pruned, and O(n) space, for n sticks",
    approaches=["brute_force", "used_mask", "longest_first"],
    techniques={"used_mask": ["dynamic programming", "bits"], "longest_first": ["backtracking"]},
    ordinary="longest_first",
    follow_ups=[
        FollowUp(
            "Can you give a better bound than O(4ⁿ), for n sticks?",
            """Fill the sides one after another. The set of sticks used then says how far along
            the current side you are, so cache by that set. There are 2ⁿ sets with n moves each:
            O(n · 2ⁿ) time.""",
        ),
        FollowUp(
            "Why not keep a table of the sums that can be made?",
            """A side can be hundreds of millions long, so the table would be huge. It would
            also say only that one side can be made, and not that four can be made from separate
            sticks.""",
        ),
    ],
    related={
        "partition_to_k_equal_sum_subsets": "the same task with any number of sides",
        "combination_sum_ii": "finds the ways to make just one sum",
    },
    hints=Hints(
        signals="""
            The length of a side is fixed before you place anything. With at most 15 sticks, but
            huge lengths, expect to search through choices, and to need ways of giving up early.
        """,
        brute_force="""
            Try each stick on each of the four sides, in the order given. That is up to 4¹⁵
            tries, about a billion, and a long stick that fits nowhere is found only at the very
            end.
        """,
        insight="""
            Long sticks have the fewest places to go, so place them first, and dead ends show at
            once. Two sides that are equally long so far are the same choice, so try only one.
        """,
        invariant="""
            No side is ever over a quarter of the total. So if every stick has been placed, all
            four sides are exactly that long.
        """,
        outline="""
            if the total does not divide by 4, answer no
            sort the sticks, longest first
            place(index):
                if no sticks are left, succeed
                for each side with room, unless one as long was already tried:
                    add the stick, and succeed if place(index + 1) does
                    take the stick off again
                fail
        """,
        trap="""
            A stick that fits on a side may still belong on another, so you must be able to take
            it back. Without the sort, right code can be far too slow.
        """,
    ),
)
