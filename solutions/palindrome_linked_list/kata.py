from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, LinkedList

MAX_NODES = 10**5
HEAD = LinkedList(Int(0, 9), 1, MAX_NODES)


def palindrome(dice: Dice, length: int, top: int = 9) -> list[int]:
    half = dice.ints(length // 2, 0, top)
    return half + dice.ints(length % 2, 0, top) + half[::-1]


def often_nearly_a_palindrome(dice: Dice, size: int) -> Args:
    values = palindrome(dice, dice.randint(size, size + 3), dice.choice((1, 2, 9, 9)))
    at, other = dice.ints(2, 0, len(values) - 1)
    match dice.choice(("keep", "keep", "keep", "change", "trade", "insert", "repeat")):
        case "change":
            values[at] = (values[at] + dice.randint(1, 9)) % 10
        case "trade":
            values[at], values[other] = values[other], values[at]
        case "insert":
            values.insert(dice.choice((0, at, len(values))), dice.choice((0, values[at])))
        case "repeat":
            values = values[: (len(values) + 1) // 2] * 2
    return (values,)


def one_value_off(dice: Dice, size: int) -> Args:
    """The fault is far from the ends and from the middle, where a partial check would look."""
    values = palindrome(dice, size)
    values[size // 4] = (values[size // 4] + 1) % 10
    return (values,)


KATA = Kata(
    number=234,
    title="Palindrome Linked List",
    difficulty="easy",
    pattern="linked list",
    statement="""
        Each node of the chain that starts at head holds a digit. Return whether the digits
        come in the same order from back to front as from front to back.

        You may change the chain. Once you have an answer, try for O(1) extra space.
    """,
    entry=Method("isPalindrome", head=HEAD, returns=Bool()),
    examples=[
        Case([4, 0, 7, 0, 4], gives=True, why="The 7 in the middle needs no partner."),
        Case([3, 8, 5, 3], gives=False, why="Backwards it reads 3, 5, 8, 3."),
    ],
    cases=[
        Case([0], gives=True, why="one node"),
        Case([9, 9], gives=True, why="two equal nodes"),
        Case([0, 9], gives=False, why="two different nodes"),
        Case([0, 1, 0], gives=True, why="zeros at both ends"),
        Case([0, 1, 1], gives=False, why="a zero at the front alone"),
        Case([1, 1, 0], gives=False, why="a zero at the back alone"),
        Case([1, 2, 1, 2], gives=False, why="the same half twice"),
        Case([1, 1, 2, 2], gives=False, why="equal neighbours"),
        Case([1, 2, 2, 1, 2, 1, 1, 2], gives=False, why="each half is a palindrome"),
    ],
    generate=often_nearly_a_palindrome,
    worst=[
        Worst("a long palindrome", lambda d, n: (palindrome(d, n),), MAX_NODES),
        Worst("a long list that is nearly a palindrome", one_value_off, 5001),
    ],
    growth=Growth("the number of nodes", "n"),
    target="O(n) time and O(1) space, for n nodes",
    approaches=["copy_the_values", "reverse_the_back_half"],
    ordinary="reverse_the_back_half",
    techniques={
        "copy_the_values": ["arrays and strings"],
        "reverse_the_back_half": ["linked list", "two pointers"],
    },
    follow_ups=[
        FollowUp(
            "What if the caller needs the list afterwards?",
            """Keep the head of the reversed half, and reverse it again before you return, even
            after a mismatch. The list is still broken while you work, so nobody else may read
            it in that time.""",
        ),
        FollowUp(
            "Would recursion give O(1) space?",
            """No. It can meet the nodes from the back as its calls return, while a second
            pointer goes forwards. But n calls are open at once, which takes O(n) space.""",
        ),
    ],
    related={
        "middle_of_the_linked_list": "the first step on its own",
        "reverse_linked_list": "the second step on its own",
        "reorder_list": "the same two halves, woven together",
        "valid_palindrome": "the same question where both ends are in reach",
    },
    hints=Hints(
        signals="""
            The first node must match the last, and the second the one before the last. But
            the links lead only forwards. What are you allowed to do that a string would not
            let you?
        """,
        brute_force="""
            Copy the digits into an array, and compare it with its reverse. That takes O(n)
            time, but O(n) extra space too.
        """,
        insight="""
            Only the back half has to be read backwards. Find the middle with fast and slow
            pointers, and reverse the linked list from there.
        """,
        invariant="""
            As you compare, one pointer is as far from the front as the other is from the
            original end, and every pair outside them has matched.
        """,
        outline="""
            move one pointer by one node and another by two, until the fast one ends
            reverse the list from the slow one onwards
            walk from the head and from the reversed half together:
                if two digits differ, answer no
            when the reversed half ends, answer yes
        """,
        trap="""
            Reversing in place destroys the old order. If you reverse the whole list, head is
            left with no nodes after it, and there is nothing to compare with.
        """,
    ),
)
