from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Int, List, Unordered

KATA = Kata(
    number=46,
    title="Permutations",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        No two items of nums are equal. Find every way to line up all of them in a row,
        with each item used exactly once.

        Return those rows, each once. It does not matter which row comes first. Make the rows
        yourself, without itertools.permutations.
    """,
    entry=Method(
        "permute", nums=List(Int(-10, 10), 1, 6, distinct=True), returns=Unordered(List(Int()))
    ),
    examples=[
        Case([9, -2], gives=[[9, -2], [-2, 9]], why="The given order is one of the rows."),
        Case(
            [6, 4, 7],
            gives=[[6, 4, 7], [6, 7, 4], [4, 6, 7], [4, 7, 6], [7, 6, 4], [7, 4, 6]],
            why="Any of three can lead, and the other two can follow either way round.",
        ),
    ],
    cases=[
        Case([0], gives=[[0]], why="one item, and it is zero"),
        Case([-1, 0, -2], why="values that could pass for an empty place"),
        Case([10, -10], gives=[[10, -10], [-10, 10]], why="both ends of the range"),
        Case([1, 0, 10], why="different rows with the same digits"),
        Case([3, -3, 1, -1], why="values that differ only in sign"),
        Case([5, 4, 3, 2, 1, 0], why="six falling values"),
    ],
    random_cases=100,
    max_random_size=4,
    worst=[Worst("a list of the greatest length", lambda d, n: (d.distinct(n, -10, 10),), 6)],
    growth=Growth("the length of nums", "exponential", beyond=9),
    target="O(n! · n) time and O(n) space besides the answer, for n items",
    approaches=["brute_force", "insertion", "unused_items", "swaps"],
    techniques={
        "insertion": ["arrays and strings"],
        "unused_items": ["backtracking"],
        "swaps": ["backtracking"],
    },
    follow_ups=[
        FollowUp(
            "Can you do without the used flags?",
            """Work in nums itself, with the row at the front and the free items behind it. Swap
            each free item into the next place, recurse, and swap it back.""",
        ),
        FollowUp(
            "How would you find the kth row in sorted order without the others?",
            """Each first item heads a block of (n - 1)! rows. Counting k from 0, divmod(k, (n -
            1)!) gives the index of the first item among the sorted ones, and the k for the
            rest. Remove that item and repeat: O(n²) in all.""",
        ),
        FollowUp(
            "How would you pick one row at random?",
            """Use the Fisher-Yates shuffle: swap into each place an item chosen at random from
            that place on. Every row is equally likely, and it takes O(n) time.""",
        ),
    ],
    related={
        "permutations_ii": "the same rows, when items may be equal",
        "combinations": "order does not matter, so a start index replaces the flags",
        "n_queens": "an order of the columns, with a rule that cuts it short",
    },
    requests=[Request("uses_itertools", ["permutations()"])],
    ordinary="unused_items",
    hints=Hints(
        signals="""
            All n! rows are wanted, with n at most 6, so speed is no concern. Write out the
            rows of three items by hand. What system keeps you from missing one?
        """,
        brute_force="""
            Put any item in any place, and keep the rows that use no item twice. For six items
            that makes 46,656 rows to find 720.
        """,
        insight="""
            Once the first place is filled, what remains is the same problem on the other
            items. Unlike in a subset, an item further left in nums may still come later. So
            backtrack: place an unused item, fill the rest, and take it out again.
        """,
        invariant="""
            Each item is either in the row so far or marked as free, never both. A call leaves
            the row and the marks as it found them.
        """,
        outline="""
            fill():
                if the row is full: keep a copy of it
                for each item that is free:
                    add it to the row and mark it
                    fill()
                    take it off and free it
        """,
        trap="""
            Each step forward changes two things, the row and the marks, so each step back must
            restore both. If you swap items in place instead, swap them back.
        """,
    ),
)
