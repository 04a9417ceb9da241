from collections.abc import Iterator

from harness.problem import (
    Allowed,
    Args,
    Case,
    FollowUp,
    Hints,
    Kata,
    Method,
    RandomDesign,
    Shuffled,
    Worst,
)
from harness.shapes import Dice, Int, List, WrittenCall

MAX_LENGTH, MAX_VALUE, MAX_CALLS = 50, 10**6, 10**4
NUMS = List(Int(-MAX_VALUE, MAX_VALUE), 1, MAX_LENGTH, distinct=True)
SHUFFLE: WrittenCall = ["shuffle"]
RESET: WrittenCall = ["reset"]


def any_order(nums: list[int], calls: list[WrittenCall]) -> Iterator[Allowed | None]:
    orders = Shuffled(nums)
    return (orders if call == SHUFFLE else None for call in calls)


def mixed_calls(dice: Dice, size: int) -> Args:
    calls = dice.choices((SHUFFLE, RESET), k=dice.randint(1, 6))
    return NUMS.random(dice, size), calls


def many_calls(dice: Dice, size: int) -> Args:
    nums = dice.distinct(MAX_LENGTH, -MAX_VALUE, MAX_VALUE)
    return nums, dice.choices((SHUFFLE, SHUFFLE, RESET), k=size)


KATA = Kata(
    number=384,
    title="Shuffle an Array",
    difficulty="medium",
    pattern="arrays and strings",
    statement="""
        Write the class Solution, which is given a list of different numbers and deals them
        out in a random order.

            Solution(nums)  takes the list.
            shuffle()       returns the numbers in a random order.
            reset()         goes back to the order first given, and returns that.

        At each shuffle, every possible order must have the same chance, the present one
        included. The judge calls it many times over, and counts. In an interview, expect
        to be asked to do without random.shuffle.
    """,
    entry=RandomDesign(
        "Solution",
        Method("reset", returns=List(Int())),
        Method("shuffle", returns=List(Int())),
        allows=any_order,
        # The usual unfair shuffle of three items is off by only a ninth.
        draws=30_000,
        resets="reset",
        max_calls=MAX_CALLS,
        nums=NUMS,
    ),
    examples=[
        Case(
            [4, 9, 7],
            [SHUFFLE, RESET, SHUFFLE],
            gives=[None, [7, 4, 9], [4, 9, 7], [9, 4, 7]],
            why="Each shuffle may give any of the six orders, and each one time in six.",
        ),
        Case([5], [SHUFFLE, RESET], gives=[None, [5], [5]], why="One number has one order."),
    ],
    cases=[
        Case([1, 2], [SHUFFLE], why="two numbers"),
        Case([10, 20, 30, 40], [SHUFFLE, SHUFFLE, RESET, SHUFFLE], why="four numbers"),
        Case([3, 0, -3, 8, 5], [SHUFFLE, RESET] * 3, why="reset again and again"),
        Case([MAX_VALUE, -MAX_VALUE], [RESET, SHUFFLE, RESET], why="a reset comes first"),
        Case(list(range(MAX_LENGTH)), [SHUFFLE], why="the longest list"),
    ],
    generate=mixed_calls,
    random_cases=100,
    max_random_size=20,
    search_effort=0.5,
    worst=[Worst("a thousand calls on the longest list", many_calls, 1000)],
    target="O(n) time for each call and O(n) space, for n numbers",
    approaches=["brute_force", "random_keys", "fisher_yates"],
    ordinary="fisher_yates",
    techniques={"random_keys": ["sorting"], "fisher_yates": ["arrays and strings", "math"]},
    follow_ups=[
        FollowUp(
            "Why is it unfair to swap each position with any position at all?",
            """That makes n^n equally likely runs, to be shared among n! orders. For n = 3 that
            is 27 among 6, which cannot come out even.""",
        ),
        FollowUp(
            "How would you pick just k of the numbers at random?",
            """Stop after k swaps: the first k places then hold a fair sample, in O(k) time.
            If the numbers come as a stream, keep the first k, and let the i-th replace a random
            one of them with chance k / i. That is reservoir sampling.""",
        ),
    ],
    related={
        "permutations": "the same choices, with every one of them tried",
        "insert_delete_getrandom_o1": "another swap that takes an item out without shifting",
    },
    hints=Hints(
        signals="""
            Looking mixed up is not enough: all n! orders must be exactly as likely. Count the
            ways in which your random choices can fall, and ask whether they can be shared
            evenly.
        """,
        brute_force="""
            Put the numbers in a hat, and draw them out one by one. That is fair, but taking
            an item from the middle of a list shifts all that follow it.
        """,
        insight="""
            The hat can be the unfinished part of the list itself. Draw from that part, and
            swap the number into the next place. This is the Fisher-Yates shuffle.
        """,
        invariant="""
            Before step i, the first i places hold a fair draw of i numbers, and the rest hold
            the numbers that are still in the hat.
        """,
        outline="""
            reset:    return a copy of the original
            shuffle:  order = a copy of the original
                      for each position i:
                          j = a random position from i to the last
                          swap order[i] and order[j]
                      return order
        """,
        trap="""
            j may be i itself, and may not be before it. Also, `a = b` does not copy a list:
            shuffling one would shuffle the original too.
        """,
    ),
)
