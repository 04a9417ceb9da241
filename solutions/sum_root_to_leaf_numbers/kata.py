from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Levels, Tree, root_of

MAX_NODES = 1000
MAX_LEVELS = 10
MAX_ANSWER = 2**31 - 1
# Every leaf of the largest tree can have a number this long, and the sum still fits.
MAX_SAFE_DIGITS = 6


def leaf_numbers(levels: Levels) -> list[str]:
    """Returns the digits on the way to each leaf, with any zeros in front."""
    numbers, stack = [], [(root_of(levels), "")]
    while stack:
        node, above = stack.pop()
        if node:
            digits = f"{above}{node.val}"
            stack += (node.left, digits), (node.right, digits)
            if not node.left and not node.right:
                numbers.append(digits)
    return numbers


def branch(digits: str) -> Levels:
    return [item for digit in digits for item in (int(digit), None)][:-1]


def bushy(dice: Dice, size: int) -> Args:
    """The top levels hold zeros, so that the answer stays within its bound."""
    zeros = 2 ** max(0, size.bit_length() - MAX_SAFE_DIGITS) - 1
    return ([0] * zeros + dice.ints(size - zeros, 0, 9),)


KATA = Kata(
    number=129,
    title="Sum Root to Leaf Numbers",
    difficulty="medium",
    pattern="trees",
    statement="""
        Each node of a binary tree holds a digit. Going down from the root to a leaf, the
        digits that you pass spell a decimal number, with the root's digit first. A leaf is a
        node with no children.

        Return the sum of these numbers, one for each leaf.
    """,
    entry=Method("sumNumbers", root=Tree(Int(0, 9), 1, MAX_NODES), returns=Int()),
    rules=[
        Rule(
            f"the tree has at most {MAX_LEVELS} levels",
            lambda root: max(map(len, leaf_numbers(root))) <= MAX_LEVELS,
        ),
        Rule(
            "the answer fits in a signed 32-bit integer",
            lambda root: sum(map(int, leaf_numbers(root))) <= MAX_ANSWER,
        ),
    ],
    examples=[
        Case([3, 7, 2, None, 5], gives=407, why="375 + 32. The 7 is not a leaf."),
        Case([0, 6, 6], gives=12, why="06 is the number 6, and each leaf counts."),
    ],
    cases=[
        Case([0], gives=0, why="one node, which holds zero"),
        Case([9], gives=9, why="the root is a leaf"),
        Case([1, 0], gives=10, why="a left child alone, which holds zero"),
        Case([1, None, 2], gives=12, why="a right child alone"),
        Case([5, 0, 0, 1, None, None, 1], gives=1002, why="zeros in the middle"),
        Case(branch("0000000007"), gives=7, why="ten levels, nearly all zeros"),
        Case(branch(str(MAX_ANSWER)), gives=MAX_ANSWER, why="the largest possible answer"),
    ],
    max_random_size=24,
    worst=[Worst("a large, bushy tree", bushy, MAX_NODES)],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(h) space, for n nodes and height h",
    approaches=["brute_force", "carry_the_number"],
    ordinary="carry_the_number",
    techniques={"carry_the_number": ["trees", "depth-first search"]},
    follow_ups=[
        FollowUp(
            "How would you do it without recursion?",
            """Keep a stack of pairs: a node, and the number spelt above it. Pop one, add its
            digit, and either add the result to the total or push it with each child.""",
        ),
        FollowUp(
            "What if the leaf's digit came first, and the root's last?",
            """A digit at depth d is then worth 10^d. Pass down the place value along with the
            number so far, and add digit × place at each node.""",
        ),
    ],
    related={
        "count_good_nodes_in_binary_tree": "also hands one fact about the path to each child",
        "binary_tree_maximum_path_sum": "paths that may start and end anywhere",
    },
    hints=Hints(
        signals="""
            There is one number for each leaf, and leaves that are close together share their
            first digits. What does one more digit do to a number such as 37?
        """,
        brute_force="""
            List the digits of every path as text, turn each into a number, and add them up.
            The shared digits are then copied once for every leaf.
        """,
        insight="""
            All that a node needs from above is the number spelt so far. Times ten, plus its own
            digit, gives the number for its children. Pass that down in a depth-first search.
        """,
        invariant="""
            A call is given the number that the nodes above it spell, and returns the sum of the
            whole numbers of all the leaves in its subtree.
        """,
        outline="""
            total(node, above):
                a missing node gives 0
                number = 10 × above + the node's digit
                a leaf gives number
                any other node gives the sum of total(child, number) over both sides
            start at the root, with 0 above it
        """,
        trap="""
            A missing child is not the end of a path. If you count the number there, a leaf
            counts twice, and a node with one child counts as well.
        """,
    ),
)
