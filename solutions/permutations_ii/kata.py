from harness.generators.repeats import with_repeats
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, List, Unordered

VALUE = Int(-10, 10)


def three_values(dice: Dice, size: int) -> Args:
    """At most 560 rows, which leaves time for code that searches its answers for repeats."""
    return (dice.shuffled(([4, -9, 0] * size)[:size]),)


KATA = Kata(
    number=47,
    title="Permutations II",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        Line up all the items of nums in a row. Some of them may be equal, and two rows
        are the same if they have the same value in every place.

        Return each different row once. It does not matter which row comes first. Make the
        rows yourself, without itertools.permutations.
    """,
    entry=Method("permuteUnique", nums=List(VALUE, 1, 8), returns=Unordered(List(Int()))),
    examples=[
        Case(
            [6, 3, 6],
            gives=[[3, 6, 6], [6, 3, 6], [6, 6, 3]],
            why="Swapping the two 6s makes no new row.",
        ),
        Case([-5, 8], gives=[[-5, 8], [8, -5]], why="There may be no equal items at all."),
    ],
    cases=[
        Case([2], gives=[[2]], why="one item"),
        Case([0, 0], gives=[[0, 0]], why="nothing but zeros"),
        Case([-1, -2, -1], why="-1 and -2 have the same hash"),
        Case([-10, 10, -10, 10], why="both ends of the range"),
        Case([-10, 10, 3, 4], why="both ends of the range, and two values one apart"),
        Case([1, 0, 10, 1], why="different rows with the same digits"),
        Case([-1, 0, -10], why="-1 and 0 side by side read as -10"),
        Case([1, 1, 2, 2], why="two pairs"),
        Case([0, 5, 0, 0, 7], why="a value three times, among others"),
        Case([3, 1, 2, 3, 1, 2], why="three pairs, none side by side"),
        Case([9, 7, 5, 3, 1, -1], why="six different values"),
    ],
    generate=lambda dice, size: (with_repeats(dice, size, VALUE),),
    random_cases=120,
    max_random_size=5,
    worst=[
        Worst("a long list of three values", three_values, 8),
        Worst("a long list with one odd item out", lambda d, n: ([-8] * (n - 1) + [-9],), 8),
        Worst("a list with one value twice", lambda d, n: ([*range(n - 1), 0],), 7),
    ],
    growth=Growth("the length of nums", "exponential", beyond=11),
    target="O(n! · n) time and O(n) space besides the answer, for n items",
    approaches=["brute_force", "copies_in_order", "counts", "next_permutation"],
    techniques={
        "copies_in_order": ["backtracking"],
        "counts": ["backtracking"],
        "next_permutation": ["arrays and strings"],
    },
    follow_ups=[
        FollowUp(
            "How many different rows are there?",
            """Divide n! by the factorial of each value's count, since the copies of a value can
            trade places without changing the row. For [6, 3, 6] that is 3! / 2! = 3.""",
        ),
        FollowUp(
            "What if the items cannot be sorted?",
            """Count them in a dictionary, and for each place try each value that has a copy
            left. That needs only hashing.""",
        ),
        FollowUp(
            "Would it work to skip a copy when its left neighbour is in use?",
            """Yes: the copies then enter from right to left, which also gives each row once.
            But it is slower, because a branch that takes a left copy first can never be
            finished, and finds that out late.""",
        ),
    ],
    related={
        "permutations": "the same search, with no equal items",
        "subsets_ii": "equal items again, where order does not matter",
    },
    requests=[Request("uses_itertools", ["permutations()"], ignored_by=["brute_force"])],
    ordinary="copies_in_order",
    hints=Hints(
        signals="""
            Every order of at most 8 items is wanted, but some items may be equal. [1, 1, 2]
            has three different rows and not six. Where would the other three come from?
        """,
        brute_force="""
            Make all n! orders of the positions, and let a set drop the repeats. Eight equal
            items then cost 40,320 rows for an answer of one.
        """,
        insight="""
            A repeat arises when one place is given the same value twice, by two different
            copies. So offer each place each value only once. The rest is plain
            backtracking: place a value, fill the rest, and take it back.
        """,
        invariant="""
            With nums sorted, the copies of a value enter the row from left to right: the used
            ones are always the first few of their run.
        """,
        outline="""
            sort nums
            fill():
                if the row is full: keep a copy of it
                for each unused index:
                    if its left neighbour is equal and unused too: skip it
                    use it, fill(), and free it again
        """,
        trap="""
            Comparing neighbours works only while equal items stand together. They don't in the
            input, and swapping items in place parts them again after a sort.
        """,
    ),
)
