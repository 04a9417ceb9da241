from typing import Any

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 10**4
MOST = 10**4
VALUE = Int(-BOUND, BOUND)


def adding(*values: int) -> list[list[Any]]:
    return [["add", value] for value in values]


def stream(dice: Dice, size: int) -> Args:
    """k is often one more than there are numbers to start with."""
    nums = [VALUE.random(dice, 2 * size) for _ in range(dice.randint(0, size + 1))]
    later = [VALUE.random(dice, 2 * size) for _ in range(dice.randint(1, 2 * size))]
    k = len(nums) + 1 if dice.chance(0.25) else dice.randint(1, len(nums) + 1)
    return k, nums, adding(*later)


def scattered(dice: Dice, at_first: int, later: int, k: int) -> Args:
    return k, dice.ints(at_first, -BOUND, BOUND), adding(*dice.ints(later, -BOUND, BOUND))


def rising(dice: Dice, size: int) -> Args:
    return 2, [-BOUND], adding(*sorted(dice.ints(size, -BOUND, BOUND)))


KATA = Kata(
    number=703,
    title="Kth Largest Element in a Stream",
    difficulty="easy",
    pattern="heap",
    statement="""
        Write the class KthLargest, which follows the k-th largest of a growing collection of
        numbers. Repeats count separately: in 9, 9, 4 the second largest is 9.

            KthLargest(k, nums)  starts with the numbers in nums.
            add(val)             takes in val, and returns the k-th largest so far.

        There are at least k - 1 numbers at the start, so every add has an answer.
    """,
    entry=Design(
        "KthLargest",
        Method("add", val=VALUE, returns=Int()),
        k=Int(1, MOST + 1),
        nums=List(VALUE, 0, MOST),
        max_calls=MOST,
    ),
    rules=[Rule("k ≤ len(nums) + 1", lambda k, nums, calls: k <= len(nums) + 1)],
    examples=[
        Case(
            2,
            [6, 1, 9],
            adding(3, 12, 12),
            gives=[None, 6, 9, 12],
            why="The largest two are 9 and 6, then 12 and 9, then 12 and 12.",
        ),
        Case(1, [], adding(-5, -8), gives=[None, -5, -5], why="It may start with no numbers."),
    ],
    cases=[
        Case(2, [5], adding(1, 3), gives=[None, 1, 3], why="one short of k, then a small number"),
        Case(1, [1, 2, 3, 4], adding(0), gives=[None, 4], why="far more than k at the start"),
        Case(3, [7, 7], adding(7, 8, 8, 8), gives=[None, 7, 7, 7, 8], why="repeats"),
        Case(2, [0], adding(-1, 0, 1), gives=[None, -1, 0, 0], why="zero as the answer"),
        Case(1, [], adding(-BOUND, BOUND), gives=[None, -BOUND, BOUND], why="both bounds"),
    ],
    generate=stream,
    worst=[
        Worst("thousands of numbers and a large k", lambda d, n: scattered(d, n, n, n // 2), 3000),
        Worst("the largest k", lambda d, n: scattered(d, n, 1 + n // 50, n + 1), MOST),
        Worst("a long stream that rises", rising, MOST),
    ],
    growth=Growth("the count of numbers at the start, and of adds", "n"),
    target="O(log k) time to add and O(k) space, for the k-th largest",
    approaches=["brute_force", "sorted_list", "min_heap"],
    techniques={"sorted_list": ["binary search"], "min_heap": ["heap"]},
    follow_ups=[
        FollowUp(
            "What if numbers can also be removed?",
            """A number that was thrown out may be needed again, so keep the rest in a max-heap
            beside the k largest. Mark removed numbers, skip them when they reach a top, and
            refill the k from the other heap.""",
        ),
        FollowUp(
            "What if each call may ask for a different k?",
            """Nothing can be thrown away then. Keep all the numbers in a balanced search tree
            whose nodes know the sizes of their subtrees. Adding and finding the k-th both take
            O(log n) time.""",
        ),
    ],
    related={
        "kth_largest_element_in_an_array": "the same question, asked once",
        "find_median_from_data_stream": "the place wanted moves as the stream grows",
    },
    ordinary="min_heap",
    hints=Hints(
        signals="""
            Numbers only ever arrive, k never changes, and you are asked for one place in the
            order after each. Which numbers can never be the answer again?
        """,
        brute_force="""
            Keep every number, and sort them at each add. That is 10,000 sorts of up to 20,000
            numbers, to read one item from each.
        """,
        insight="""
            A number with k others above it is out for good. So keep only the k largest. The
            answer is the smallest of those, and it is also the next one to be thrown out.
        """,
        invariant="""
            After each add, a min-heap holds exactly the k largest numbers so far, repeats
            included. Its top is the answer.
        """,
        outline="""
            start: feed each of nums through add
            add:
                push the number
                if the heap holds more than k: pop the smallest
                answer with the top
        """,
        trap="""
            The heap may start with fewer than k numbers, and then the first add must throw
            nothing out. It may also start with many more than k, and one pop is not enough.
        """,
    ),
)
