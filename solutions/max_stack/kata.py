from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, WrittenCall

MAX_CALLS = 10**5
VALUE = Int(-(10**7), 10**7)
POP: WrittenCall = ["pop"]
TOP: WrittenCall = ["top"]
PEEK_MAX: WrittenCall = ["peekMax"]
POP_MAX: WrittenCall = ["popMax"]
HEIGHT_CHANGE = {"push": 1, "pop": -1, "popMax": -1, "top": 0, "peekMax": 0}


def pushes(*values: int) -> list[WrittenCall]:
    return [["push", value] for value in values]


def allowed(calls: list[WrittenCall]) -> list[WrittenCall]:
    """Returns the calls, less those that would find the pile empty."""
    kept, height = [], 0
    for call in calls:
        if height or call[0] == "push":
            kept.append(call)
            height += HEIGHT_CHANGE[call[0]]
    return kept


def mixed_calls(dice: Dice, size: int) -> Args:
    """Fills the pile and takes from it in both ways, in rounds. The last pops show its order."""
    calls: list[WrittenCall] = []
    for _ in range(dice.randint(1, 1 + size // 2)):
        calls += pushes(*(VALUE.random(dice, size) for _ in range(dice.randint(1, size + 1))))
        calls += dice.choices((POP, POP_MAX, POP_MAX, TOP, PEEK_MAX), k=dice.randint(1, size + 1))
    return (allowed(calls + [dice.choice((POP, POP, POP_MAX))] * size),)


def largest_at_the_bottom(dice: Dice, size: int) -> Args:
    values = sorted(dice.distinct(size // 2, VALUE.low, VALUE.high), reverse=True)
    return (pushes(*values) + [POP_MAX] * len(values),)


def many_ties(dice: Dice, size: int) -> Args:
    calls = dice.choices((POP, POP_MAX, TOP, PEEK_MAX), k=size // 2)
    return (pushes(*dice.ints(size // 2, -20, 20)) + calls,)


KATA = Kata(
    number=716,
    title="Max Stack",
    difficulty="hard",
    pattern="heap",
    statement="""
        Write the class MaxStack: a pile of numbers, empty at first, from which you can take
        either the top number or the largest.

            push(x)    puts x on top of the pile.
            pop()      takes the top number off, and returns it.
            top()      returns the top number, and leaves it there.
            peekMax()  returns the largest number, and leaves it there.
            popMax()   takes the largest number out, and returns it. Of several
                       equal ones, it takes the one nearest the top.

        The numbers that stay keep their order. Aim for O(1) time in top, and O(log n) in the
        other methods.
    """,
    entry=Design(
        "MaxStack",
        Method("push", x=VALUE),
        Method("pop", returns=Int()),
        Method("top", returns=Int()),
        Method("peekMax", returns=Int()),
        Method("popMax", returns=Int()),
        max_calls=MAX_CALLS,
    ),
    rules=[
        Rule(
            "only push is called while the pile is empty",
            lambda calls: len(allowed(calls)) == len(calls),
        )
    ],
    examples=[
        Case(
            [*pushes(3, 9, 4), POP_MAX, PEEK_MAX, POP, TOP],
            gives=[None, None, None, None, 9, 4, 4, 3],
            why="The 9 leaves from the middle, so the 4 comes to rest on the 3.",
        ),
        Case(
            [*pushes(8, 2, 8, 6), POP_MAX, POP, POP, TOP],
            gives=[None, None, None, None, None, 8, 6, 2, 8],
            why="The upper 8 is taken, and the one at the bottom stays.",
        ),
    ],
    cases=[
        Case([*pushes(7), POP_MAX, *pushes(1), PEEK_MAX, TOP], why="emptied and used again"),
        Case([*pushes(-4, -2, -9), PEEK_MAX, POP_MAX, PEEK_MAX], why="only negative numbers"),
        Case([*pushes(-1, 0, -2), PEEK_MAX, POP, TOP, POP_MAX], why="a maximum of zero"),
        Case([*pushes(1, 8, 9), POP, POP, PEEK_MAX, POP_MAX], why="the largest two are popped"),
        Case([*pushes(1, 9, 8, 2), POP_MAX, POP_MAX, POP, TOP], why="two gaps under the top"),
        Case([*pushes(1, 5), POP, *pushes(2, 5), POP_MAX, PEEK_MAX, TOP], why="a number returns"),
        Case([*pushes(2, 9), POP, *pushes(1), POP_MAX, TOP], why="a place is used again"),
        Case([*pushes(1000, 5, 1000, 7), POP_MAX, POP, POP, POP], why="a large number repeats"),
        Case(
            [*pushes(VALUE.low, VALUE.high, VALUE.low), POP_MAX, PEEK_MAX, POP_MAX, TOP],
            why="both bounds",
        ),
    ],
    generate=mixed_calls,
    random_cases=200,
    max_random_size=14,
    worst=[
        Worst("a tall pile with its largest numbers at the bottom", largest_at_the_bottom, 40_000),
        Worst("a tall pile with many equal numbers", many_ties, 6000),
    ],
    growth=Growth("the number of calls", "n"),
    target="O(log n) time for each call, on average, and O(n) space, for n calls",
    approaches=["brute_force", "lazy_removal", "linked_pile"],
    techniques={"lazy_removal": ["heap", "stack"], "linked_pile": ["heap", "linked list"]},
    ordinary="lazy_removal",
    follow_ups=[
        FollowUp(
            "Could every method take O(1) time?",
            """Not by comparing values. Pushing n numbers and calling popMax n times sorts them,
            so push and popMax cannot both beat O(log n).""",
        ),
        FollowUp(
            "How would you make the bound hold for every call, not just on average?",
            """Remove an entry from both places at once. Keep the pile as a doubly linked list,
            and its nodes in a balanced search tree, or in a heap whose entries know their own
            positions.""",
        ),
        FollowUp(
            "Removed entries can stay buried for ever. How would you bound the memory?",
            """Count them, and rebuild both structures once they outnumber the live entries. A
            rebuild takes linear time, and the removals that led to it pay for it.""",
        ),
    ],
    related={
        "min_stack": "reads the extreme, but never takes it out",
        "maximum_frequency_stack": "also breaks ties by nearness to the top",
        "lru_cache": "also keeps two structures in step",
    },
    hints=Hints(
        signals="""
            The same numbers are wanted in two orders, by arrival and by size, and what leaves
            from the end of one may be in the middle of the other. With up to 100,000 calls,
            which of the five methods is the hard one?
        """,
        brute_force="""
            Keep one list, and let popMax search it and close the gap. Storing the maximum so far
            with each entry speeds up peekMax, but popMax must then redo all the entries above.
        """,
        insight="""
            Put each number in both a stack and a heap, under a serial number of its own. To
            remove it, just note that serial as gone. Throw an entry away only when it comes to
            the top of either one: this is lazy deletion.
        """,
        invariant="""
            Between calls, the tops of the stack and the heap are both still in the pile. The
            heap puts larger numbers first, and among equals the later serial.
        """,
        outline="""
            push: add the number, with a new serial, to the stack and the heap
            top, peekMax: read the top of the stack, or of the heap
            pop, popMax:
                read that top entry, and mark its serial as gone
                while the stack's top is gone: drop it
                while the heap's top is gone: drop it
                answer with the number
        """,
        trap="""
            A value cannot stand for its entry, since values repeat. Nor can its height in the
            pile, which is used again. heapq puts the smallest first, so think about the sign of
            the serial as well as that of the value.
        """,
    ),
)
