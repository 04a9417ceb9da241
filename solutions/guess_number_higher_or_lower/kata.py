from harness.generators.hidden_numbers import ends_of_ranges, hidden_number, huge_range
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Rule
from harness.shapes import Int, PickedNumber

MOST = 2**31 - 1

KATA = Kata(
    number=374,
    title="Guess Number Higher or Lower",
    difficulty="easy",
    pattern="binary search",
    statement="""
        The judge has picked a whole number from 1 to n, and will not change it. Find that
        number and return it. You may call the function guess(num), which is already defined. It
        returns:

            -1  if num is too high,
             1  if num is too low,
             0  if num is the picked number.

        The examples show the picked number as a second input, pick. Your method gets only n.
    """,
    entry=Method("guessNumber", n=Int(1, MOST), pick=PickedNumber(1, MOST), returns=Int()),
    rules=[Rule("pick ≤ n", lambda n, pick: pick <= n)],
    examples=[
        Case(20, 13, gives=13, why="guess(10) is 1, guess(15) is -1 and guess(13) is 0."),
        Case(7, 7, gives=7, why="n itself can be picked."),
    ],
    cases=ends_of_ranges(MOST),
    generate=hidden_number,
    worst=[huge_range(MOST)],
    # Some 31 calls are enough, so a scan need not be waited for.
    time_limit=1,
    growth=Growth("the top of the range", "1"),
    target="O(log n) time and O(1) space, for n possible numbers",
    approaches=["brute_force", "thirds", "halves"],
    techniques={"thirds": ["binary search"], "halves": ["binary search"]},
    follow_ups=[
        FollowUp(
            "What if there is no upper limit?",
            """Guess 1, 2, 4, 8 and so on until a guess is too high. Then halve the range
            between the last two guesses. Both parts take O(log p) guesses, for a picked number
            p.""",
        ),
        FollowUp(
            "What if a wrong guess of x costs x coins?",
            """Halving is no longer best, as high guesses cost more. The least sure cost of a
            range is the minimum, over each first guess x, of x plus the dearer of the two
            sides. A table of all ranges gives it in O(n³) time.""",
        ),
    ],
    related={
        "binary_search": "the same three outcomes, read from a list",
        "first_bad_version": "a question that says only yes or no",
    },
    ordinary="halves",
    hints=Hints(
        signals="""
            The range can hold two billion numbers. A wrong guess tells you more than that it is
            wrong: it gives a direction. How many numbers can one reply rule out?
        """,
        brute_force="""
            Guess 1, 2, 3 and so on until the reply is 0. That ignores the direction, and can
            take two billion guesses.
        """,
        insight="""
            A guess splits the candidates into those below it and those above it, and the reply
            keeps one group. You cannot choose which, so make the larger group as small as you
            can.
        """,
        invariant="""
            The picked number is from low to high, both included. Every wrong guess leaves that
            range, with all the numbers on its wrong side.
        """,
        outline="""
            low, high = 1, n
            repeat:
                guess the middle, and keep the reply
                if it is right: answer with it
                if it is too high: high = middle - 1
                if it is too low: low = middle + 1
        """,
        trap="""
            The sign is easy to read backwards. A reply of -1 does not say that your guess is
            low: it says to go lower.
        """,
    ),
)
