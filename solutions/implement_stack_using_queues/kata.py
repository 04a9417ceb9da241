from harness.generators.containers import Container
from harness.problem import Args, Case, Design, FollowUp, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, WrittenCall, in_phases

MOST_CALLS = 100
POP: WrittenCall = ["pop"]
TOP: WrittenCall = ["top"]
EMPTY: WrittenCall = ["empty"]
STACK = Container("push", "pop", ["top"])


def mixed_calls(dice: Dice, size: int) -> Args:
    def push() -> WrittenCall:
        return ["push", dice.randint(1, 9)]

    calls = in_phases(dice, min(4 * size, 90), push, push, POP.copy, TOP.copy, EMPTY.copy)
    return (STACK.allowed([push(), *calls, POP, TOP, EMPTY, POP]),)


def filled_and_drained(dice: Dice, size: int) -> Args:
    return ([*(["push", x] for x in dice.ints(size // 2, 1, 9)), *[POP] * (size // 2)],)


KATA = Kata(
    number=225,
    title="Implement Stack using Queues",
    difficulty="easy",
    pattern="stack",
    statement="""
        Write the class MyStack: a pile of numbers, empty at first, in which the last to arrive
        is the first to leave.

            push(x)  puts x on top.
            pop()    removes the number on top, and returns it.
            top()    returns the number on top, and leaves it there.
            empty()  returns whether there are no numbers.

        Store the numbers in at most two queues: collections.deque, with only append(x),
        popleft(), [0] and len. The check sees only your answers, so keeping to this is up to
        you.
    """,
    entry=Design(
        "MyStack",
        Method("push", x=Int(1, 9)),
        Method("pop", returns=Int()),
        Method("top", returns=Int()),
        Method("empty", returns=Bool()),
        max_calls=MOST_CALLS,
    ),
    rules=[STACK.rule()],
    examples=[
        Case(
            [["push", 4], ["push", 7], ["push", 3], POP, TOP, EMPTY],
            gives=[None, None, None, None, 3, 7, False],
            why="3 came last and leaves first, which uncovers 7.",
        ),
        Case([["push", 8], POP, EMPTY], gives=[None, None, 8, True], why="Nothing is left."),
    ],
    cases=[
        Case([EMPTY], gives=[None, True], why="nothing was ever pushed"),
        Case([["push", 1], ["push", 5], TOP, TOP, POP, POP], why="looking changes nothing"),
        Case([["push", 9], POP, ["push", 2], TOP, POP, EMPTY], why="emptied and used again"),
        Case([["push", 6], ["push", 2], ["push", 6], POP, POP, POP], why="equal numbers"),
    ],
    generate=mixed_calls,
    worst=[Worst("a pile that is filled and then drained", filled_and_drained, MOST_CALLS)],
    target="O(n) time to push, O(1) time for the rest and O(n) space, for n numbers in the pile",
    approaches=["costly_pop", "costly_push", "one_queue"],
    techniques={"costly_pop": ["queue"], "costly_push": ["queue"], "one_queue": ["queue"]},
    ordinary="one_queue",
    follow_ups=[
        FollowUp(
            "Can you do it with a single queue?",
            """Yes: a queue can feed itself. After adding a number, move each older one from the
            front to the back, which leaves the new one at the front.""",
        ),
        FollowUp(
            "Should push or pop be the slow one?",
            """There are never more pops than pushes. If many numbers are pushed and few are ever
            taken, let pop do the moving. If most are taken or looked at, let push do it.""",
        ),
        FollowUp(
            "Two stacks make a queue in amortised O(1) time. Why does that trick fail here?",
            """Pouring a stack reverses it, so one pour serves many pops. Pouring a queue keeps
            its order, so it brings only one useful number to the front.""",
        ),
    ],
    related={"implement_queue_using_stacks": "the same exercise the other way round"},
    hints=Hints(
        signals="""
            A queue hands you its oldest number, and you need the newest. With at most 100
            calls, one of your methods can afford to handle every number.
        """,
        brute_force="""
            To pop, move all the numbers but the last into a second queue, take the last, and
            swap the queues' roles. Every pop then moves nearly everything.
        """,
        insight="""
            A number taken from the front can rejoin the same queue at the back. That turns the
            queue like a wheel, so you can bring any number to the front.
        """,
        invariant="""
            Between calls, the queue runs from the newest number at its front to the oldest at
            its back.
        """,
        outline="""
            push:   add the number at the back
                    once for each older number: move the front to the back
            pop:    take the front
            top:    look at the front
            empty:  the queue is empty
        """,
        trap="""
            Count the turns with care. Moving as many numbers as the queue holds brings it back
            to where it began.
        """,
    ),
)
