from harness.generators.containers import Container
from harness.problem import Args, Case, Design, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, WrittenCall, in_phases

MOST_CALLS = 100
POP: WrittenCall = ["pop"]
PEEK: WrittenCall = ["peek"]
EMPTY: WrittenCall = ["empty"]
QUEUE = Container("push", "pop", ["peek"])


def mixed_calls(dice: Dice, size: int) -> Args:
    def push() -> WrittenCall:
        return ["push", dice.randint(1, 9)]

    calls = in_phases(dice, min(4 * size, 90), push, push, POP.copy, PEEK.copy, EMPTY.copy)
    return (QUEUE.allowed([push(), *calls, PEEK, POP, EMPTY, POP]),)


def filled_and_drained(dice: Dice, size: int) -> Args:
    return ([*(["push", x] for x in dice.ints(size // 2, 1, 9)), *[POP] * (size // 2)],)


KATA = Kata(
    number=232,
    title="Implement Queue using Stacks",
    difficulty="easy",
    pattern="stack",
    statement="""
        Write the class MyQueue: a line of numbers, empty at first, in which the first to
        arrive is the first to leave.

            push(x)  adds x at the back.
            pop()    removes the number at the front, and returns it.
            peek()   returns the number at the front, and leaves it there.
            empty()  returns whether there are no numbers.

        Store the numbers in at most two lists, and use only append(x), pop(), [-1] and len on
        them. The check sees only your answers, so keeping to this is up to you.
    """,
    entry=Design(
        "MyQueue",
        Method("push", x=Int(1, 9)),
        Method("pop", returns=Int()),
        Method("peek", returns=Int()),
        Method("empty", returns=Bool()),
        max_calls=MOST_CALLS,
    ),
    rules=[QUEUE.rule()],
    examples=[
        Case(
            [["push", 4], ["push", 7], POP, ["push", 3], PEEK, EMPTY],
            gives=[None, None, None, 4, None, 7, False],
            why="4 came first and leaves first. Then 7 is ahead of 3.",
        ),
        Case([["push", 5], POP, EMPTY], gives=[None, None, 5, True], why="Nothing is left."),
    ],
    cases=[
        Case([EMPTY], gives=[None, True], why="nothing was ever pushed"),
        Case([["push", 1], PEEK, PEEK, EMPTY, POP, EMPTY], why="looking changes nothing"),
        Case([["push", 9], POP, ["push", 2], PEEK, POP], why="emptied and used again"),
        Case([["push", 6], ["push", 6], POP, EMPTY, POP, EMPTY], why="equal numbers"),
        Case([["push", 1], PEEK, ["push", 2], PEEK, POP, POP], why="a push between two looks"),
    ],
    generate=mixed_calls,
    worst=[Worst("a line that is filled and then drained", filled_and_drained, MOST_CALLS)],
    target="amortised O(1) time for each call and O(n) space, for n numbers in the line",
    approaches=["costly_push", "inbox_and_outbox"],
    techniques={"costly_push": ["stack"], "inbox_and_outbox": ["stack"]},
    ordinary="inbox_and_outbox",
    follow_ups=[
        FollowUp(
            "One pop can move every number. In what sense does it take O(1) time?",
            """Amortised: count by number and not by call. Each number is pushed twice and popped
            twice in its whole life, so any n calls take O(n) time in all.""",
        ),
        FollowUp(
            "How would you also report the smallest number in the line?",
            """Let each entry of both stacks carry the minimum from itself downwards. The answer
            is the smaller of the minimums on the two tops.""",
        ),
    ],
    related={
        "implement_stack_using_queues": "the same exercise the other way round",
        "min_stack": "what each half needs for a queue with a minimum",
    },
    hints=Hints(
        signals="""
            You need the oldest number, and a list used this way gives you only the newest. You
            are allowed two lists. What can the second one do to the order?
        """,
        brute_force="""
            Keep one stack with the oldest number on top. To push, move everything to the other
            stack, put the new number at the bottom, and move everything back.
        """,
        insight="""
            Pouring one stack into another reverses it, and brings the oldest to the top. There
            is no need to pour it back: those numbers are now in the order in which they leave.
        """,
        invariant="""
            Every number in the outbox is older than every number in the inbox. The outbox has
            its oldest on top, and the inbox its newest.
        """,
        outline="""
            push:   put it on the inbox
            peek:   if the outbox is empty, pour the whole inbox into it
                    answer with the top of the outbox
            pop:    as peek, and remove that number
            empty:  both are empty
        """,
        trap="""
            Pour only when the outbox is empty, or newer numbers will bury older ones. And the
            line is not empty just because one of the two stacks is.
        """,
    ),
)
