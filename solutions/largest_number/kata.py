from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import DIGITS, Dice, Int, List, Text

MAX_LENGTH = 100
MAX_VALUE = 10**9
MAX_DIGITS = 9
NUMS = List(Int(0, MAX_VALUE), 1, MAX_LENGTH)


def shared_beginnings(dice: Dice, size: int) -> Args:
    """Cuts of one repeating pattern, some with a new last digit, are the hardest to rank."""
    if dice.chance(0.25):
        return (NUMS.random(dice, size),)
    digits = dice.choice(("01", "12", "089", "345", DIGITS.letters))
    pattern = dice.text(dice.randint(1, 4), digits) * MAX_DIGITS
    lengths = dice.ints(dice.randint(1 + size // 2, size), 1, dice.choice((3, 5, MAX_DIGITS)))
    return ([int(pattern[: n - 1] + dice.choice(digits + pattern[n - 1])) for n in lengths],)


KATA = Kata(
    number=179,
    title="Largest Number",
    difficulty="medium",
    pattern="greedy",
    statement="""
        Put the items of nums in any order, and write them side by side to make one number.
        Each item is used once, and its own digits stay as they are.

        Return the largest number that can be made, as a string with no zeros in front. Zero
        itself is "0".
    """,
    entry=Method("largestNumber", nums=NUMS, returns=Text()),
    examples=[
        Case([41, 7, 100], gives="741100"),
        Case([56, 5, 52], gives="56552", why="The order is 56, 5, 52."),
        Case([0, 0, 0], gives="0", why='Not "000".'),
    ],
    cases=[
        Case([0], gives="0", why="one zero"),
        Case([10], gives="10", why="one number"),
        Case([0, 1, 0], gives="100", why="zeros that must stay"),
        Case([12, 121], gives="12121", why="one begins the other, and the shorter goes first"),
        Case([21, 212], gives="21221", why="one begins the other, and the longer goes first"),
        Case(
            [121, 12], gives="12121", why="one begins the other, and they are given the other way"
        ),
        Case([45, 4545, 45], gives="45454545", why="every order gives the same"),
        Case([3, 333333334], gives="3333333343", why="only the ninth digit decides"),
        Case([333333332, 3], gives="3333333332", why="only the ninth digit decides, the other way"),
        Case([12111121, 12111], why="the two orders agree for a long way"),
        Case([21222, 21222212], why="the two orders agree for a long way, again"),
        Case([10000000, 100000001], why="the two orders agree in their first eight digits"),
        Case([99999998, 999999989], why="too close for a float to rank"),
        Case([777777787, 77777778], why="too close for a float to rank, the other way"),
        Case([MAX_VALUE, 0, 1, 10**8], why="the largest legal number"),
        Case([0] * MAX_LENGTH, gives="0", why="a full list of zeros"),
    ],
    generate=shared_beginnings,
    max_random_size=20,
    worst=[Worst("many large numbers", lambda d, n: (d.ints(n, 0, MAX_VALUE),), MAX_LENGTH)],
    # The ordinary answer needs about a millisecond, so a search of all orders is cut short.
    time_limit=1,
    growth=Growth("the length of nums", "n", beyond=5000),
    target="O(n log n) time and O(n) space, for n numbers of up to ten digits",
    approaches=["brute_force", "compare_both_orders", "repeated_digits"],
    ordinary="compare_both_orders",
    techniques={
        "compare_both_orders": ["greedy", "sorting"],
        "repeated_digits": ["greedy", "sorting"],
    },
    follow_ups=[
        FollowUp(
            "Why is the comparison consistent, as a sort needs?",
            """For a with p digits and b with q, a then b is the larger exactly when a / (10^p
            - 1) > b / (10^q - 1). So each number has a score of its own, and the comparison
            cannot go round in a circle.""",
        ),
        FollowUp(
            "Can you do it with a plain key?",
            """Repeat the digits of each number, and cut them all to 20 characters. Two
            repeating patterns that agree for the sum of their lengths agree for ever, so that
            is enough.""",
        ),
        FollowUp(
            "How would you make the smallest number?",
            """If zeros may lead, sort the other way and strip them. If they may not, try each
            item but 0 in front, with the rest in that order, and keep the smallest.""",
        ),
    ],
    related={
        "sort_an_array": "the sort itself",
        "custom_sort_string": "another sort by an order that is not the usual one",
        "maximum_swap": "the largest number that one swap of digits can make",
    },
    hints=Hints(
        signals="""
            Every arrangement has the same number of digits, so the earliest digits matter
            most. Start with just two numbers: how would you tell which goes first?
        """,
        brute_force="""
            Try every order, and keep the largest. Ten numbers already have over three million
            orders, and there may be a hundred.
        """,
        insight="""
            Put a before b if a followed by b beats b followed by a. Swapping two neighbours
            changes no other digits, so this greedy rule is always safe, and sorting by it
            gives the best order.
        """,
        invariant="""
            In a best order, no swap of two neighbours makes the number larger. Neighbours
            that tie give the same digits either way round.
        """,
        outline="""
            turn the numbers into strings
            sort them, with a before b when a + b > b + a
            join them
            if the result starts with 0, answer "0"
        """,
        trap="""
            Dictionary order puts 52 ahead of 5, and padding with a digit fails on pairs such
            as 12 and 121. cmp_to_key wants a negative number, zero or a positive number, not
            a bool. And the items may all be 0.
        """,
    ),
)
