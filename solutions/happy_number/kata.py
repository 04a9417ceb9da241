from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int

LARGEST = 2**31 - 1
# One for each length of the way to 1, and a few more.
HAPPY = ("1", "13", "23", "19", "7", "356", "78999", "28", "44", "49", "79", "139", "888", "5555")


def often_happy(dice: Dice, size: int) -> Args:
    """Only one number in seven is happy, but zeros and the order of digits change nothing."""
    if dice.chance(0.3):
        digits = dice.choice(HAPPY) + "0" * dice.randint(0, min(4, size // 2))
        return (int("".join(dice.shuffled(list(digits)))),)
    return (dice.randint(1, min(LARGEST, 10 ** (1 + size // 2))),)


KATA = Kata(
    number=202,
    title="Happy Number",
    difficulty="easy",
    pattern="math",
    statement="""
        One step turns a number into another: square each of its decimal digits, and add up
        the squares. So 35 becomes 9 + 25 = 34.

        Start from n and keep taking steps. Call n happy if it is 1, or if you ever arrive
        at 1. Return whether n is happy.
    """,
    entry=Method("isHappy", n=Int(1, LARGEST), returns=Bool()),
    examples=[
        Case(23, gives=True, why="It goes to 13, then 10, then 1."),
        Case(42, gives=False, why="It goes to 20, 4, 16, 37, 58, 89, 145 and back to 42."),
    ],
    cases=[
        Case(1, gives=True, why="no step is needed"),
        *(Case(n, gives=n == 7, why="a single digit") for n in range(2, 10)),
        Case(10, gives=True, why="one step"),
        Case(10**9, gives=True, why="a one and many zeros"),
        Case(1112, gives=True, why="it passes through a single digit"),
        Case(1111111, gives=True, why="seven ones"),
        Case(78999, gives=True, why="the longest way to 1"),
        Case(15999, gives=False, why="a long way to a repeat"),
        Case(1999999999, why="the largest first step"),
    ],
    generate=often_happy,
    worst=[Worst("the largest number", lambda d, n: (n,), LARGEST)],
    target="O(log n) time and O(1) space, for the number n",
    approaches=["seen_set", "slow_and_fast", "known_cycle"],
    techniques={
        "seen_set": ["hashing"],
        "slow_and_fast": ["two pointers"],
        "known_cycle": ["math"],
    },
    follow_ups=[
        FollowUp(
            "Why can the numbers not grow for ever?",
            """A number of d digits goes to at most 81 × d. From four digits up, that is a
            shorter number, and with three it is at most 243. So every start soon stays below
            244, and something must repeat.""",
        ),
        FollowUp(
            "Can you do it without storing the numbers?",
            """Run two copies, one taking two steps for each step of the other. If there is a
            cycle, the faster one laps the slower inside it, and they meet.""",
        ),
        FollowUp(
            "How would you answer for millions of numbers?",
            """One step takes any 32-bit number to 730 or less. Work out those answers once.
            Each question is then one step and one look-up.""",
        ),
    ],
    related={
        "linked_list_cycle": "the same question, with links in place of steps",
        "reverse_integer": "also takes a number apart, digit by digit",
    },
    ordinary="seen_set",
    hints=Hints(
        signals="""
            Taking a step is easy. The hard part is knowing when to give up. Notice that each
            number decides the next, and try how large the next can be after ten nines.
        """,
        brute_force="""
            Take a thousand steps, and give up if 1 has not come. That passes, but the thousand
            is a guess. What would prove that 1 will never come?
        """,
        insight="""
            After one step the number is only in the hundreds, and it stays small. So some
            number must come a second time, and from then on the same ones go round for ever.
        """,
        invariant="""
            Your set holds every number that you have stepped from. None of them is 1, so coming
            back to any of them means that 1 will never be reached.
        """,
        outline="""
            seen = an empty set
            while n is not 1, and is not in seen:
                put n in seen
                n = the sum of the squares of its digits
            return whether n is 1
        """,
        trap="""
            The number that repeats need not be the one you started from. Nor is a single digit
            the end of the road: follow 7 and see.
        """,
    ),
)
