from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MOST = 100


def ending_in_nines(dice: Dice, size: int) -> Args:
    """Nines are common throughout, and a run of them at the end has any length."""
    digits = dice.choices((*range(10), 0, 9, 9, 9), k=dice.randint(1, size))
    nines = dice.choice((0, 1, dice.randint(0, len(digits))))
    digits[len(digits) - nines :] = [9] * nines
    digits[0] = digits[0] or dice.randint(1, 9)
    return (digits,)


KATA = Kata(
    number=66,
    title="Plus One",
    difficulty="easy",
    pattern="math",
    statement="""
        The list digits spells a whole number, one decimal digit to an item, in the order in
        which you would write them: [5, 0, 7] is 507.

        Return the next whole number, spelled in the same way, with no zeros in front. You may
        change digits and return it.
    """,
    entry=Method("plusOne", digits=List(Int(0, 9), 1, MOST), returns=List(Int())),
    rules=[
        Rule(
            "digits does not start with 0, unless it is [0]",
            lambda digits: digits[0] != 0 or digits == [0],
        )
    ],
    examples=[
        Case([5, 0, 7], gives=[5, 0, 8], why="After 507 comes 508."),
        Case([2, 9, 9], gives=[3, 0, 0], why="After 299 comes 300."),
        Case([9, 9], gives=[1, 0, 0], why="The answer can be longer."),
    ],
    cases=[
        Case([0], gives=[1], why="zero"),
        Case([8], gives=[9], why="the last number with one digit"),
        Case([9], gives=[1, 0], why="a single nine"),
        Case([9, 8], gives=[9, 9], why="a nine that no carry reaches"),
        Case([9, 8, 9], gives=[9, 9, 0], why="a carry that stops between nines"),
        Case([8, 9, 9, 9], gives=[9, 0, 0, 0], why="a carry that makes a nine"),
        Case([1, 0, 0], gives=[1, 0, 1], why="zeros that no carry made"),
        Case([9, 0, 9], gives=[9, 1, 0], why="a carry into a zero"),
        Case([7] * 20, gives=[7] * 19 + [8], why="too many digits for 64 bits"),
    ],
    generate=ending_in_nines,
    worst=[
        Worst("a long run of nines", lambda d, n: ([9] * n,), MOST),
        Worst("a long number", lambda d, n: ([4, *d.ints(n - 2, 0, 9), 9],), MOST),
    ],
    growth=Growth("the length of digits", "n"),
    target="O(n) time and O(1) space besides the answer, for n digits",
    approaches=["through_an_int", "carry", "roll_the_nines"],
    techniques={"through_an_int": ["math"], "carry": ["math"], "roll_the_nines": ["math"]},
    follow_ups=[
        FollowUp(
            "How would you add any number k, not just 1?",
            """Start with k as the carry. At each digit, from the right, divmod(digit + carry,
            10) gives the new carry and the new digit. Put what is left of the carry in front,
            a digit at a time.""",
        ),
        FollowUp(
            "What if the digits are in a singly linked list, first digit first?",
            """Put a node of 0 in front. Walk once to find the last node that is not 9, add 1 to
            it, and set every node after it to 0. Drop the front node if it is still 0.""",
        ),
        FollowUp(
            "If you count up from 0 in this way, what does a step cost on average?",
            """O(1). The last digit changes at every step, the one before at every tenth, and so
            on. That is 1 + 1/10 + 1/100 + ..., or about 1.11 digits a step.""",
        ),
    ],
    related={
        "multiply_strings": "the same carry, after many digits have been added to a column",
        "sum_of_two_integers": "carrying in binary",
    },
    ordinary="roll_the_nines",
    hints=Hints(
        signals="""
            The number may have 100 digits, far more than an int holds in most languages. You
            are meant to work on the digits themselves, as you would on paper.
        """,
        brute_force="""
            Join the digits into an int, add 1, and split it again. That passes in Python, whose
            ints have no limit. An interviewer will then ask for it without the big int.
        """,
        insight="""
            Think of an odometer. Only a 9 passes anything on to its left. The first digit from
            the right that is not a 9 takes the 1, and nothing before it changes.
        """,
        invariant="""
            Every digit to the right of your position was a 9 and is now a 0, and the 1 still
            has to be added at your position.
        """,
        outline="""
            for each position, from the last to the first:
                if its digit is below 9: raise it by 1, and return the list
                set it to 0
            return a 1, followed by the list
        """,
        trap="""
            If every digit is a 9, the loop ends with the 1 still in hand, and the answer needs
            one more place than the input has.
        """,
    ),
)
