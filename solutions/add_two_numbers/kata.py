from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, LinkedList

NUMBER = LinkedList(Int(0, 9), 1, 100)


def no_spare_zero(digits: list[int]) -> bool:
    return len(digits) == 1 or digits[-1] != 0


def two_numbers(dice: Dice, size: int) -> Args:
    """Columns that add up to 9 pass a carry on, so some pairs are full of them."""
    pool = dice.choice((range(10), range(10), (9, 9, 9, 0, 1), (4, 5), (0, 0, 0, 5)))
    numbers = [dice.choices(pool, k=dice.randint(1, size)) for _ in range(2)]
    return tuple(each if no_spare_zero(each) else [*each[:-1], 1] for each in numbers)


def two_long(dice: Dice, size: int) -> Args:
    return tuple([*dice.ints(size - 1, 0, 9), dice.randint(5, 9)] for _ in range(2))


KATA = Kata(
    number=2,
    title="Add Two Numbers",
    difficulty="medium",
    pattern="linked list",
    statement="""
        l1 and l2 each hold a whole number, one decimal digit to a node, with the ones digit
        first. So 5 -> 0 -> 8 is 805. A number never ends in a spare 0 node: only zero itself
        has 0 as its last node.

        Return their sum, as a chain of the same kind.
    """,
    entry=Method("addTwoNumbers", l1=NUMBER, l2=NUMBER, returns=LinkedList()),
    rules=[
        Rule(
            "only the number zero has 0 as its last node",
            lambda *both: all(map(no_spare_zero, both)),
        ),
    ],
    examples=[
        Case([5, 0, 8], [7, 3], gives=[2, 4, 8], why="805 + 37 = 842."),
        Case([6, 9], [4], gives=[0, 0, 1], why="96 + 4 = 100, which is longer than either."),
    ],
    cases=[
        Case([0], [0], gives=[0], why="zero and zero"),
        Case([0], [0, 0, 3], gives=[0, 0, 3], why="zero, and a number that opens with zeros"),
        Case([5], [5], gives=[0, 1], why="a sum of exactly ten"),
        Case([4, 5], [5, 4], gives=[9, 9], why="nines, with no carry"),
        Case([9, 9], [9, 9], gives=[8, 9, 1], why="the largest that a column can be"),
        Case([1], [9, 9, 2, 9], gives=[0, 0, 3, 9], why="a carry that stops partway"),
    ],
    generate=two_numbers,
    worst=[
        Worst("two long numbers", two_long, 100),
        Worst("a long run of nines", lambda dice, size: ([9] * size, [1]), 100),
    ],
    growth=Growth("the digits in each number", "n", beyond=2000),
    target="O(n) time and O(1) space besides the result, for n digits in the longer number",
    approaches=["through_integers", "recursive", "column_by_column"],
    techniques={
        "through_integers": ["math"],
        "recursive": ["linked list", "math"],
        "column_by_column": ["linked list", "math"],
    },
    ordinary="column_by_column",
    related={
        "merge_two_sorted_lists": "also walks two lists while it builds a third",
        "sum_of_two_integers": "carrying, in base two",
    },
    follow_ups=[
        FollowUp(
            "What if the highest digit comes first?",
            """Reverse both lists, add, and reverse the result. If they may not be changed, push
            their digits on two stacks, add as you pop, and put each new node on the front of
            the result.""",
        ),
        FollowUp(
            "Can the carry ever be more than 1?",
            """No. The largest column is 9 + 9 + 1 = 19, so a carry of at most 1 leads to a
            carry of at most 1. When k numbers are added at once, it can reach k - 1.""",
        ),
    ],
    hints=Hints(
        signals="""
            The ones digits come first, which is the order in which you would work on paper. The
            two numbers may differ in length, and have up to 100 digits.
        """,
        brute_force="""
            Turn each list into an integer, add them, and turn the sum back. Python allows it,
            but in most languages 100 digits do not fit in an integer.
        """,
        insight="""
            Each digit of the sum depends on only three things: one digit from each list, and
            what was carried from the column before.
        """,
        invariant="""
            The result holds the final digits of all the columns so far, and carry is all that
            they still owe to the rest.
        """,
        outline="""
            start the result with a dummy node
            while either list has a node, or there is a carry:
                add the carry and the two digits, with 0 for a missing one
                append the last digit of that total, and carry the rest
            return the node after the dummy
        """,
        trap="""
            The work is not over when one list ends, nor always when both do. Try 99 + 1.
        """,
    ),
)
