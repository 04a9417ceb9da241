from itertools import pairwise

from harness.generators.long_lists import PEAK, SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Rule
from harness.shapes import Int, List

MAX_VALUE = 10**5
MAX_LENGTH = 10**5
MAX_ANSWER = 2**31 - 1
TARGET = List(Int(1, MAX_VALUE), 1, MAX_LENGTH)


def answer_fits(target: list[int]) -> bool:
    return sum(b - a for a, b in pairwise([0, *target]) if b > a) <= MAX_ANSWER


KATA = Kata(
    number=1526,
    title="Minimum Number of Increments on Subarrays to Form a Target Array",
    difficulty="hard",
    pattern="greedy",
    statement="""
        You start with a list of zeros that is as long as target. In one move, you pick a
        stretch of one or more neighbouring items, and add 1 to each of them.

        Return the fewest moves that turn your list into target.
    """,
    entry=Method("minNumberOperations", target=TARGET, returns=Int()),
    rules=[Rule("the answer is at most 2^31 - 1", answer_fits)],
    examples=[
        Case([2, 4, 4, 1], gives=4, why="Raise all four, the first three, then the 4s twice."),
        Case([3, 1, 4], gives=6, why="Raise all three, the first twice, and the last three times."),
    ],
    cases=[
        Case([1], gives=1, why="the smallest input"),
        Case([6], gives=6, why="one item"),
        Case([4, 4, 4], gives=4, why="equal items"),
        Case([1, 3, 7], gives=7, why="a list that rises"),
        Case([7, 3, 1], gives=7, why="a list that falls"),
        Case([2, 1, 2, 1, 2], gives=4, why="equal peaks"),
        Case([5, 2, 2, 5], gives=8, why="a flat valley"),
        Case([9, 4, 6, 1, 3], gives=13, why="each peak is lower than the one before"),
        Case([MAX_VALUE, 1, MAX_VALUE], gives=2 * MAX_VALUE - 1, why="both bounds"),
    ],
    worst=[
        *long_lists(TARGET, PEAK, size=50_000),
        # It is long enough for an answer above 10^9 + 7.
        *long_lists(TARGET, SCATTERED, size=65_000),
    ],
    growth=Growth("the length of target", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "monotonic_stack", "sum_of_rises"],
    ordinary="sum_of_rises",
    techniques={"monotonic_stack": ["stack"], "sum_of_rises": ["greedy"]},
    follow_ups=[
        FollowUp(
            "What if you start from any list, and a move may add 1 or take 1 off?",
            """Work on the differences between the two lists, with a 0 added at each end. Each move
            makes one step up and one step down, so the answer is again the sum of the rises.""",
        ),
        FollowUp(
            "How would you keep the answer up to date as single items change?",
            """An item takes part in only two steps, the one into it and the one out of it. Take
            their old rises off the total and add the new ones, in O(1) time.""",
        ),
    ],
    related={
        "best_time_to_buy_and_sell_stock_ii": "also adds up every rise",
        "largest_rectangle_in_histogram": "also reads a list as bars, cut into layers",
    },
    hints=Hints(
        signals="""
            The answer can be in the billions, so you cannot make the moves one by one. Draw the
            items as columns of bricks, and each move as a level row. Where must a new row begin?
        """,
        brute_force="""
            Raise the whole list to its smallest item, and then treat the parts on either side of
            that item in the same way. On a list that rises, each round settles only one item,
            which takes O(n²) time.
        """,
        insight="""
            A move that covers one item can go on to the next for free. Be greedy, and extend as
            many moves as the next item can take. New ones are needed only where it is higher
            than the item before.
        """,
        invariant="""
            After each item, the count is the fewest moves that build the list so far, and exactly
            as many of them as that item's value are still open.
        """,
        outline="""
            moves = 0, and the height before the list is 0
            for each item:
                if it is higher than the one before: add the difference to moves
        """,
        trap="""
            The first item is a rise too, from 0. And a move that has ended cannot start again,
            so compare with the item just before, and not with the highest so far.
        """,
    ),
)
