from harness.generators.containers import Container
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, WrittenCall, in_phases

HIGHEST = 10**9
MOST_CALLS = 2 * 10**4
POP: WrittenCall = ["pop"]
STACK = Container("push", "pop")


def pushes(*values: int) -> list[WrittenCall]:
    return [["push", value] for value in values]


def drained(*values: int) -> list[WrittenCall]:
    return pushes(*values) + [POP] * len(values)


def few_values(dice: Dice, size: int) -> Args:
    values = dice.distinct(dice.randint(2, 3 + size // 4), 0, dice.choice((15, 15, HIGHEST)))

    def push() -> WrittenCall:
        return ["push", dice.choice(values)]

    calls = [push(), *in_phases(dice, 3 * size, push, push, POP.copy)]
    return (STACK.allowed(calls + [POP] * dice.randint(1, 3 * size)),)


def some_repeats(dice: Dice, size: int) -> Args:
    return (drained(*dice.choices(dice.ints(1 + size // 6, 0, HIGHEST), k=size // 2)),)


def two_values(dice: Dice, size: int) -> Args:
    return (drained(*dice.ints(size // 2, 0, 1)),)


KATA = Kata(
    number=895,
    title="Maximum Frequency Stack",
    difficulty="hard",
    pattern="stack",
    statement="""
        Write the class FreqStack: a pile of numbers, empty at first, which gives up its most
        common number first.

            push(val)  puts val on top of the pile.
            pop()      removes one number from the pile, and returns it.

        pop looks at the values that have the most copies now in the pile. Of all the copies of
        those values, it takes the one nearest the top. The rest keep their order.
    """,
    entry=Design(
        "FreqStack",
        Method("push", val=Int(0, HIGHEST)),
        Method("pop", returns=Int()),
        max_calls=MOST_CALLS,
    ),
    rules=[STACK.rule()],
    examples=[
        Case(
            [*pushes(8, 3, 3, 8, 6), POP, POP, POP],
            gives=[None] * 6 + [8, 3, 6],
            why="8 and 3 tie, and an 8 is higher up. Then 3 leads alone. Then all three tie.",
        ),
        Case(drained(2, 9), gives=[None, None, None, 9, 2], why="With no repeats, the top goes."),
    ],
    cases=[
        Case(drained(0), gives=[None, None, 0], why="one zero"),
        Case(drained(4, 4, 4), why="one value"),
        Case(drained(1, 2, 1), why="an older copy keeps its own place"),
        Case(drained(1, 1, 2, 2, 1), why="a tie after a pop"),
        Case(drained(5, 5) + drained(5, 7), why="emptied and used again"),
        Case([*pushes(1, 1, 2), POP, *drained(2, 1), POP, POP], why="a count falls and rises"),
        Case(drained(HIGHEST, 0, 0, HIGHEST, HIGHEST - 1), why="both bounds"),
    ],
    generate=few_values,
    worst=[
        Worst("thousands of values, pushed and then popped", some_repeats, 12_000),
        Worst("two values, pushed thousands of times", two_values, MOST_CALLS // 2),
    ],
    growth=Growth("the count of calls", "n"),
    target="O(1) time for each call and O(n) space, for n numbers pushed",
    approaches=["brute_force", "heap", "stack_of_stacks"],
    techniques={"heap": ["heap"], "stack_of_stacks": ["stack", "hashing"]},
    ordinary="stack_of_stacks",
    follow_ups=[
        FollowUp(
            "Why is there never a search for the next highest count?",
            """A value with c copies has one on each of the levels 1 to c. So no level below the
            highest can be empty, and the highest count falls by at most one at a pop.""",
        ),
        FollowUp(
            "What if a tie goes to the smallest value instead?",
            """Make each level a heap. The levels work as before, and push and pop take O(log n)
            time.""",
        ),
    ],
    related={
        "min_stack": "also fixes a fact about each entry when it is pushed",
        "top_k_frequent_elements": "groups values by their count",
    },
    hints=Hints(
        signals="""
            pop ranks by count first and by recency second, and with 20,000 calls it cannot look
            through the pile. A count only ever changes by one.
        """,
        brute_force="""
            Keep the pile in a list. At each pop, count the values, and walk down from the top to
            the first with the highest count.
        """,
        insight="""
            Label each copy as it arrives: the first 8, the second 8, and so on. Its label never
            changes, and pop always wants the latest copy with the highest label.
        """,
        invariant="""
            Level c is a stack of the values that have at least c copies, in the order in which
            their c-th copies arrived. No level is empty.
        """,
        outline="""
            push:  raise the value's count, to c
                   add the value to level c, making that level if it is new
            pop:   take the top of the highest level
                   lower that value's count
                   if the level is now empty, remove it
        """,
        trap="""
            When a value goes up a level, leave its earlier copies where they are: their places
            settle later ties. And a pop must lower the count, or the next push lands too high.
        """,
    ),
)
