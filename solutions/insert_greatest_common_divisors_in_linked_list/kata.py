from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, LinkedList

HEAD = LinkedList(Int(1, 1000), 1, 5000)


def with_shared_factors(dice: Dice, size: int) -> Args:
    """Numbers drawn freely seldom share more than a 2 or a 3."""
    factor = dice.choice((1, 1, 2, 6, 12, 49, dice.randint(1, 500)))
    return ([factor * each for each in dice.ints(size, 1, min(1000 // factor, 10 * size))],)


KATA = Kata(
    number=2807,
    title="Insert Greatest Common Divisors in Linked List",
    difficulty="medium",
    pattern="linked list",
    statement="""
        The greatest common divisor of two numbers is the largest whole number that divides both
        with no remainder.

        Between each two neighbours in the chain that starts at head, put a new node that holds
        the greatest common divisor of their values. Return the head of the longer chain.
    """,
    entry=Method("insertGreatestCommonDivisors", head=HEAD, returns=LinkedList()),
    examples=[
        Case([12, 20, 15], gives=[12, 4, 20, 5, 15], why="12 and 20 share 4. 20 and 15 share 5."),
        Case([9], gives=[9], why="One node has no neighbour."),
    ],
    cases=[
        Case([1, 1], gives=[1, 1, 1], why="the least values"),
        Case([1000, 1000], gives=[1000, 1000, 1000], why="equal values, at the top of the range"),
        Case([7, 21, 7], gives=[7, 7, 21, 7, 7], why="one divides the other, both ways round"),
        Case([610, 987], gives=[610, 1, 987], why="large numbers that share nothing"),
        Case([998, 499], gives=[998, 499, 499], why="a large prime is shared"),
        Case([72, 48], gives=[72, 24, 48], why="a factor is shared more than once"),
    ],
    generate=with_shared_factors,
    worst=long_lists(HEAD, SCATTERED),
    growth=Growth("the number of nodes", "n"),
    target="O(n log m) time and O(1) space besides the new nodes, for n nodes and values up to m",
    approaches=["brute_force", "recursive", "euclid_in_one_pass"],
    techniques={
        "recursive": ["linked list", "math"],
        "euclid_in_one_pass": ["linked list", "math"],
    },
    ordinary="euclid_in_one_pass",
    related={"merge_two_sorted_lists": "more practice at linking nodes in the right order"},
    follow_ups=[
        FollowUp(
            "Why does Euclid's algorithm take O(log m) steps?",
            """If b is at most a, then a % b is less than half of a: either b is at most half,
            and the remainder is below b, or b is over half, and the remainder is a - b. So the
            numbers at least halve every two steps.""",
        ),
        FollowUp(
            "How would you insert the least common multiple instead?",
            """It is a * b divided by the greatest common divisor. In a language with fixed-size
            integers, divide before you multiply. Python has math.gcd and math.lcm.""",
        ),
    ],
    hints=Hints(
        signals="""
            There are two separate jobs: a little arithmetic on two values, and putting a node
            between two others. Each new node depends only on the pair around it.
        """,
        brute_force="""
            For each pair, count down from the smaller value until you reach a number that
            divides both. That can take 1,000 tries a pair.
        """,
        insight="""
            A number divides both a and b exactly when it divides both b and a % b. So the pair
            can be made smaller until one of them is 0.
        """,
        invariant="""
            You always stand on a node of the original chain, and every gap before it has its
            new node.
        """,
        outline="""
            while the current node has a next:
                remember that next node
                work out the divisor of the two values
                link: current, a new node, the remembered one
                move to the remembered one
        """,
        trap="""
            After an insertion, the next node is the one that you just made. Step onto it, and
            you will go on inserting for ever.
        """,
    ),
)
