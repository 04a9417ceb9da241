from harness.generators.containers import Container
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, WrittenCall

MOST_CALLS = 3 * 10**4
VALUE = Int()
POP: WrittenCall = ["pop"]
TOP: WrittenCall = ["top"]
MIN: WrittenCall = ["getMin"]
STACK = Container("push", "pop", ["top", "getMin"])
DESIGN = Design(
    "MinStack",
    Method("push", val=VALUE),
    Method("pop"),
    Method("top", returns=Int()),
    Method("getMin", returns=Int()),
    max_calls=MOST_CALLS,
)


def up_and_down(values: list[int]) -> list[WrittenCall]:
    """Pushes them all and pops them all, and asks for the minimum at every height."""
    calls = [call for value in values for call in (["push", value], MIN)]
    return [*calls, TOP, *[POP, MIN] * (len(values) - 1), POP]


def mixed_calls(dice: Dice, size: int) -> Args:
    if dice.chance(0.3):
        return (up_and_down([VALUE.random(dice, size) for _ in range(size + 1)]),)
    return (STACK.allowed([*STACK.generate(DESIGN)(dice, size)[0], MIN, TOP, POP, MIN]),)


def falling(dice: Dice, size: int) -> Args:
    return (up_and_down(sorted(dice.distinct(size, -(10**9), 10**9), reverse=True)),)


def refilled(dice: Dice, size: int) -> Args:
    calls: list[WrittenCall] = []
    while len(calls) < size:
        calls += up_and_down(dice.ints(dice.randint(1, 300), -99, 99))
    return (calls[:size],)


KATA = Kata(
    number=155,
    title="Min Stack",
    difficulty="medium",
    pattern="stack",
    statement="""
        Write the class MinStack: a pile of numbers, empty at first, that can also tell you
        its smallest number.

            push(val)  puts val on top of the pile.
            pop()      takes the top number off, and returns nothing.
            top()      returns the top number, and leaves it there.
            getMin()   returns the smallest number now in the pile.

        Aim for O(1) time in every method.
    """,
    entry=DESIGN,
    rules=[STACK.rule()],
    examples=[
        Case(
            [["push", 6], ["push", 2], ["push", 9], MIN, TOP, POP, POP, MIN],
            gives=[None, None, None, None, 2, 9, None, None, 6],
            why="Once 9 and 2 are gone, 6 is the smallest again.",
        ),
        Case(
            [["push", 7], ["push", 4], ["push", 4], POP, MIN],
            gives=[None, None, None, None, None, 4],
            why="One 4 is still there.",
        ),
    ],
    cases=[
        Case([["push", 1], POP, ["push", 5], MIN, TOP], why="emptied and used again"),
        Case(up_and_down([3, 0, 5, -1, 4]), why="a minimum of zero"),
        Case(up_and_down([2000, 1000, 1000, 3000, 1000]), why="a large minimum that repeats"),
        Case(up_and_down([VALUE.high, VALUE.high, VALUE.low, VALUE.high]), why="both bounds"),
        Case(up_and_down([5, 4, 3, 2, 1]), why="every push is a new minimum"),
        Case(up_and_down([1, 2, 3]), why="the minimum is at the bottom"),
    ],
    generate=mixed_calls,
    worst=[
        Worst("thousands of falling numbers, pushed and then popped", falling, 3000),
        Worst("a pile that is filled and emptied many times", refilled, MOST_CALLS // 2),
    ],
    growth=Growth("the count of numbers pushed", "n"),
    target="O(1) time for each call and O(n) space, for n numbers in the pile",
    approaches=["brute_force", "pairs", "two_stacks"],
    techniques={"pairs": ["stack"], "two_stacks": ["stack"]},
    ordinary="pairs",
    follow_ups=[
        FollowUp(
            "Can you manage with one list of numbers and one more variable?",
            """Keep the minimum in the variable, and store each value minus the minimum before
            it. A negative entry marks a push that lowered the minimum, and says by how much, so
            pop can undo it. In a language with fixed-width numbers the difference can overflow.""",
        ),
        FollowUp(
            "How would you get the minimum of a queue?",
            """Build the queue from two of these stacks, one for arrivals and one for departures.
            Its minimum is the smaller of their two minimums.""",
        ),
        FollowUp(
            "Could a method that removes the minimum take O(1) time as well?",
            """Not by comparing values: pushing n numbers and removing n minimums would sort them
            in O(n). A heap beside a doubly linked list gives O(log n).""",
        ),
    ],
    related={
        "maximum_frequency_stack": "another stack that must answer a question about its contents",
        "sliding_window_maximum": "an extreme again, but the oldest item leaves first",
    },
    hints=Hints(
        signals="""
            Numbers come and go at one end only, and getMin has no time to look through them.
            Ask what can and cannot change underneath a number while it is in the pile.
        """,
        brute_force="""
            Keep a list, and scan it at each getMin. One variable for the minimum saves the
            scan, but only until that minimum is popped.
        """,
        insight="""
            A pop puts the pile back exactly as it was before that number was pushed. You
            knew the minimum at that time, so you could have written it down.
        """,
        invariant="""
            Each entry holds a value, and the smallest value from that entry down to the bottom.
        """,
        outline="""
            push:    smallest = the lesser of val and the top entry's smallest, if any
                     add the entry (val, smallest)
            pop:     remove the top entry
            top:     the top entry's value
            getMin:  the top entry's smallest
        """,
        trap="""
            The minimum may be in the pile twice, and popping one copy must not lose the other.
            A pile that has been emptied must remember nothing.
        """,
    ),
)
