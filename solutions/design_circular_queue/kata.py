from harness.problem import (
    Args,
    Case,
    Design,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Request,
    Worst,
)
from harness.shapes import Bool, Dice, Int, WrittenCall, in_phases

VALUE = Int(0, 1000)
QUESTIONS = ("Front", "Rear", "isEmpty", "isFull")
LEAVE: WrittenCall = ["deQueue"]
ASK_ALL: list[WrittenCall] = [[name] for name in QUESTIONS]


def joining(*values: int) -> list[WrittenCall]:
    return [["enQueue", value] for value in values]


def round_and_round(dice: Dice, size: int) -> Args:
    """A small queue fills and drains many times, with questions in between."""

    def join() -> WrittenCall:
        return ["enQueue", dice.choice((0, *dice.ints(5, 1, 9 * size)))]

    calls = []
    for change in in_phases(dice, 2 + 3 * size, join, lambda: LEAVE):
        calls += [change, *dice.sample(ASK_ALL, dice.randint(0, 2))]
    return dice.randint(1, 2 + size // 3), calls + ASK_ALL


def full_and_moving(dice: Dice, size: int) -> Args:
    calls = joining(*dice.ints(size + 1, 0, 1000))
    for value in dice.ints(size // 2 - 1, 0, 1000):
        calls += [LEAVE, *joining(value), *dice.sample(ASK_ALL, 2)]
    return size, calls


def many_laps(dice: Dice, size: int) -> Args:
    return 7, round_and_round(dice, 100)[1][: size + 1] * 4


KATA = Kata(
    number=622,
    title="Design Circular Queue",
    difficulty="medium",
    pattern="linked list",
    statement="""
        Write the class MyCircularQueue: a queue with room for k values, in which the oldest
        value leaves first. Room that is freed can be used again.

            MyCircularQueue(k)  starts empty.
            enQueue(value)      adds value at the rear, and returns True.
                                If it is full, it only returns False.
            deQueue()           removes the front value, and returns True.
                                If it is empty, it only returns False.
            Front()             returns the oldest value, or -1 if empty.
            Rear()              returns the newest value, or -1 if empty.
            isEmpty()           returns whether it holds no values.
            isFull()            returns whether it holds k values.

        Aim for O(1) time in each method, without a built-in queue such as deque.
    """,
    entry=Design(
        "MyCircularQueue",
        Method("enQueue", value=VALUE, returns=Bool()),
        Method("deQueue", returns=Bool()),
        Method("Front", returns=Int()),
        Method("Rear", returns=Int()),
        Method("isEmpty", returns=Bool()),
        Method("isFull", returns=Bool()),
        k=Int(1, 1000),
        max_calls=3000,
    ),
    examples=[
        Case(
            2,
            [*joining(8, 5, 6), LEAVE, *joining(7), ["Front"], ["Rear"]],
            gives=[None, True, True, False, True, True, 5, 7],
            why="There is no room for 6. Once 8 has left, there is room for 7.",
        ),
        Case(
            1,
            [*joining(4), ["isFull"], LEAVE, ["isEmpty"], ["Rear"], LEAVE],
            gives=[None, True, True, True, True, -1, False],
            why="After 4 has left, there is nothing to read or remove.",
        ),
    ],
    cases=[
        Case(1, [*ASK_ALL, LEAVE, *ASK_ALL], why="nothing is ever added"),
        Case(2, [*joining(0), *ASK_ALL, *joining(0), *ASK_ALL, LEAVE], why="zero is a value"),
        Case(3, [*joining(1, 2, 1000, 4), *ASK_ALL], why="a refused value changes nothing"),
        Case(
            2,
            [*joining(1, 2), LEAVE, LEAVE, LEAVE, *ASK_ALL, *joining(3, 4), *ASK_ALL],
            why="filled, emptied and filled again",
        ),
    ],
    generate=round_and_round,
    random_cases=200,
    worst=[
        Worst("a large queue that is kept full", full_and_moving, 1000),
        Worst("a small queue that is used many times over", many_laps, 700),
    ],
    growth=Growth("the room in the queue, with three times as many calls", "n"),
    target="O(1) time for each call and O(k) space, for room for k values",
    approaches=["shifting_list", "linked_nodes", "ring_buffer"],
    techniques={
        "shifting_list": ["arrays and strings"],
        "linked_nodes": ["linked list"],
        "ring_buffer": ["arrays and strings"],
    },
    ordinary="ring_buffer",
    requests=[Request("built_in_queue", ["deque()", "Queue()", "SimpleQueue()"])],
    related={"lru_cache": "a line of fixed size in which any item can move to the back"},
    follow_ups=[
        FollowUp(
            "Can you do without the count?",
            """Keep a front and a rear index, in an array of k + 1 slots of which one is always
            left free. Equal indices then mean empty, and a rear that is one step behind the
            front means full.""",
        ),
        FollowUp(
            "What goes wrong if two threads share it?",
            """Both may see one free slot and write to it. Hold a lock from the test to the end
            of the update, in every method. To wait for room and not fail, add a condition
            variable.""",
        ),
    ],
    hints=Hints(
        signals="""
            The greatest size is known from the start, values join at one end and leave at the
            other, and each call should take the same time however many are held.
        """,
        brute_force="""
            Keep a list, append at the rear and pop index 0 at the front. Each such pop moves
            every other value along by one.
        """,
        insight="""
            Leave the values where they are and move the front instead. In k slots, let the slot
            after the last be the first, and freed slots come round again.
        """,
        invariant="""
            The values are in the count slots that start at front, going round past the end if
            need be. What the other slots hold does not matter.
        """,
        outline="""
            keep k slots, the index front, and count
            enQueue: unless full, write at (front + count) % k, and raise count
            deQueue: unless empty, move front on by one, modulo k, and lower count
            Rear: unless empty, read the slot before the next free one
        """,
        trap="""
            With only a front and a rear index, a full ring looks just like an empty one. And a
            slot still holds its old value after that value has left.
        """,
    ),
)
