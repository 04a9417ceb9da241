from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import DIGITS, Dice, Int

MAX_NUM = 10**8
MAX_DIGITS = 8


def few_kinds_of_digit(dice: Dice, size: int) -> Args:
    """Digits repeat, and the front is often as large as it can be, so that the swap is later."""
    kinds = dice.sample(DIGITS.letters, dice.choice((2, 3, 4, 10)))
    digits = dice.choices(kinds, k=dice.randint(min(size, 4), min(MAX_DIGITS, size + 2)))
    if dice.chance(0.5):
        digits.sort(reverse=True)
        start = dice.randint(0, len(digits) // 2)
        digits[start:] = dice.shuffled(digits[start:])
    return (int("".join(digits)),)


KATA = Kata(
    number=670,
    title="Maximum Swap",
    difficulty="medium",
    pattern="greedy",
    statement="""
        You may pick two of the decimal digits of num and let them trade places. You may do
        this once, or not at all.

        Return the largest number that you can end up with.
    """,
    entry=Method("maximumSwap", num=Int(0, MAX_NUM), returns=Int()),
    examples=[
        Case(4185, gives=8145, why="The 4 and the 8 trade places."),
        Case(96277, gives=97276, why="The 6 and the last 7 trade places."),
        Case(8530, gives=8530, why="Any swap would make it smaller."),
    ],
    cases=[
        Case(0, gives=0, why="zero"),
        Case(7, gives=7, why="one digit"),
        Case(10, gives=10, why="a zero at the end"),
        Case(12, gives=21, why="two digits that rise"),
        Case(555, gives=555, why="equal digits"),
        Case(101, gives=110, why="a zero in the middle"),
        Case(227, gives=722, why="the smaller digit occurs twice"),
        Case(2991, gives=9921, why="the larger digit occurs twice"),
        Case(9892, gives=9982, why="the largest digit is both first and later"),
        Case(5419, gives=9415, why="the first digit is not the smallest"),
        Case(98765401, gives=98765410, why="only the last two digits can gain"),
        Case(19999999, gives=99999991, why="the first digit and the last trade places"),
        Case(MAX_NUM - 1, gives=MAX_NUM - 1, why="only nines"),
    ],
    generate=few_kinds_of_digit,
    worst=[Worst("the highest number", lambda d, n: (n,), MAX_NUM)],
    target="O(d) time and O(d) space, for d digits",
    approaches=["brute_force", "from_the_right", "last_places"],
    ordinary="last_places",
    techniques={"from_the_right": ["greedy"], "last_places": ["greedy"]},
    follow_ups=[
        FollowUp(
            "How would you make the smallest number, with no zero in front?",
            """Find the first digit that has a smaller one after it, and swap it with the last
            copy of the smallest. For the leading digit, leave the zeros out of that search.""",
        ),
        FollowUp(
            "What if you may swap k times?",
            """Repeating this k times can miss the best, since the choice between equal digits
            affects later swaps. Still raise the first digit that can be raised, but try each
            copy of the largest digit, and backtrack.""",
        ),
    ],
    related={
        "next_permutation": "wants the smallest gain, and not the largest",
        "largest_number": "also wants the largest digits first, with any order allowed",
        "best_time_to_buy_and_sell_stock": "also pairs an item with the best one after it",
    },
    hints=Hints(
        signals="""
            You have one swap, and the number keeps its length. When two numbers are equally
            long, which of their digits decides which is larger?
        """,
        brute_force="""
            Try every pair of places, and keep the largest result. With nine digits at most, that
            passes. But it tries O(d²) swaps for d digits, and one pass can find the right one.
        """,
        insight="""
            A gain in one place outweighs any loss further right. So be greedy: raise the first
            digit that has a larger one after it, and raise it as far as you can.
        """,
        invariant="""
            Each digit that you have passed is at least as large as all that follow it, so no
            swap could raise it.
        """,
        outline="""
            note the last place at which each digit occurs
            for each place, from the left:
                for each larger digit, from 9 down:
                    if its last place is after this one: swap them, and answer
            answer with num as it is
        """,
        trap="""
            The larger digit may occur more than once. A smaller one is going to take its place,
            so choose the copy where that costs the least.
        """,
    ),
)
