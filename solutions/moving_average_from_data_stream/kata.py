from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Float, Int, List, WrittenCall

MAX_SIZE = 1000
MAX_CALLS = 10**4
MAX_VALUE = 10**5
VALUE = Int(-MAX_VALUE, MAX_VALUE)


def stream(*values: int) -> list[WrittenCall]:
    return [["next", value] for value in values]


def usually_overfilled(dice: Dice, size: int) -> Args:
    return dice.randint(1, size + 1), stream(*List(VALUE, 1).random(dice, 3 * size))


def long_stream(dice: Dice, size: int) -> Args:
    return max(1, size * MAX_SIZE // MAX_CALLS), stream(*dice.ints(size, -MAX_VALUE, MAX_VALUE))


KATA = Kata(
    number=346,
    title="Moving Average from Data Stream",
    difficulty="easy",
    pattern="sliding window",
    statement="""
        Write the class MovingAverage. It is given a number, size, and is then told values one
        at a time.

            next(val)  takes a value, and returns the mean of the latest size values.

        The new value is one of them. While there are fewer than size, return the mean of all
        the values so far. An answer within 0.00001 of the true mean is right.
    """,
    entry=Design(
        "MovingAverage",
        Method("next", val=VALUE, returns=Float()),
        size=Int(1, MAX_SIZE),
        max_calls=MAX_CALLS,
    ),
    examples=[
        Case(
            2,
            stream(8, 3, 7, -9),
            gives=[None, 8.0, 5.5, 5.0, -1.0],
            why="8 alone, then 8 and 3, then 3 and 7, then 7 and -9.",
        ),
        Case(
            5,
            stream(2, 4, 12),
            gives=[None, 2.0, 3.0, 6.0],
            why="Five values have not come yet, so all of them count.",
        ),
    ],
    cases=[
        Case(1, stream(4, 0, -4), gives=[None, 4.0, 0.0, -4.0], why="only the newest counts"),
        Case(2, stream(0, 0, 6, 0), gives=[None, 0.0, 0.0, 3.0, 3.0], why="zero is a value too"),
        Case(3, stream(1, 0, 0, 0), why="a mean with endless decimals"),
        Case(2, stream(5, 5, 1, 5, 5), why="repeated values"),
        Case(2, stream(MAX_VALUE, MAX_VALUE, -MAX_VALUE, -MAX_VALUE), why="both bounds"),
        Case(MAX_SIZE, stream(-1, -2), gives=[None, -1.0, -1.5], why="the largest size"),
    ],
    generate=usually_overfilled,
    worst=[Worst("a long stream and a large size", long_stream, MAX_CALLS)],
    growth=Growth("the number of calls", "n"),
    target="O(1) time for each call and O(k) space, for a size of k",
    approaches=["brute_force", "ring_buffer", "running_total"],
    ordinary="running_total",
    techniques={
        "ring_buffer": ["sliding window", "queue"],
        "running_total": ["sliding window", "queue"],
    },
    follow_ups=[
        FollowUp(
            "What if the values were floats?",
            """Each addition and subtraction would round, and the errors would stay in the total
            after their values had left. Add the window up afresh once in every size calls,
            which is still O(1) a call on average.""",
        ),
        FollowUp(
            "What if you want the mean of the last five minutes?",
            """Queue each value with its time. At each call, drop from the front for as long as
            it is too old. One call may drop many, but each value leaves only once.""",
        ),
        FollowUp(
            "Would the same idea give the largest of the latest values?",
            """No: a value cannot be taken back out of a maximum as it can out of a sum. Keep a
            deque of just the values that no later one beats, and read its front.""",
        ),
    ],
    related={
        "design_circular_queue": "the ring buffer as a class of its own",
        "sliding_window_maximum": "a summary that subtraction cannot update",
        "find_median_from_data_stream": "the middle of a stream, with nothing forgotten",
        "design_hit_counter": "forgets by age, where this forgets by count",
    },
    hints=Hints(
        signals="""
            Write out the sums for two calls in a row, with a size of 4. How much of the second
            one is new work?
        """,
        brute_force="""
            Keep every value, and add up the last size of them at each call. That is up to 1,000
            additions a call, and the memory grows without end.
        """,
        insight="""
            The values that count form a sliding window: one enters, and at most one leaves.
            Keep their total, and a queue to tell you which is the oldest.
        """,
        invariant="""
            After each call, the queue holds just the values that count, oldest first, and the
            total is their sum.
        """,
        outline="""
            next:
                add the value to the queue and to the total
                if the queue now has more than size values:
                    take the oldest out of the queue and out of the total
                answer with the total divided by the length of the queue
        """,
        trap="""
            In the first calls there are fewer than size values to divide by. And a deque with
            maxlen drops its oldest value without telling your total.
        """,
    ),
)
