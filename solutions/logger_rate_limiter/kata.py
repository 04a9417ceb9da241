from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import ALPHANUMERIC, Bool, Dice, Int, Text, WrittenCall

MAX_CALLS = 10**4
MAX_TIME = 10**9
MESSAGE = Text(1, 30, ALPHANUMERIC)


def log(*entries: tuple[int, str]) -> list[WrittenCall]:
    return [["shouldPrintMessage", time, message] for time, message in entries]


def time_never_falls(calls: list[WrittenCall]) -> bool:
    times = [call[1] for call in calls]
    return times == sorted(times)


def repeats(dice: Dice, size: int) -> Args:
    """A few messages, which come back just before, at and after the end of their wait."""
    messages = [MESSAGE.random(dice, 3) for _ in range(dice.randint(1, 2 + size // 3))]
    gaps = dice.choice(((0, 1, 2, 3, 4), (0, 0, 1, 5, 9, 10), (0, 1, 9, 10, 11, 20, 25)))
    now, entries = dice.choice((0, 0, dice.randint(1, 30), 10**8)), []
    for gap in dice.choices(gaps, k=dice.randint(size, 3 * size)):
        entries.append((now, dice.choice(messages)))
        now += gap
    return (log(*entries),)


def burst(dice: Dice, size: int) -> Args:
    numbers = dice.ints(size, 0, size)
    return (log(*((15 * at // size, f"job{number}") for at, number in enumerate(numbers))),)


def steady(dice: Dice, size: int) -> Args:
    return (log(*((at // 3, f"job{number}") for at, number in enumerate(dice.ints(size, 0, 25)))),)


KATA = Kata(
    number=359,
    title="Logger Rate Limiter",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Write the class Logger, which keeps a log from filling up with repeats. Once a message
        has been printed at second t, the same message is held back until second t + 10.

            shouldPrintMessage(timestamp, message)
                returns True if message may be printed at this second, and
                then it counts as printed. Otherwise it returns False.

        A message that is held back is dropped, and does not make the wait any longer. Calls
        come in order of time, and several may share a second.
    """,
    entry=Design(
        "Logger",
        Method("shouldPrintMessage", timestamp=Int(0, MAX_TIME), message=MESSAGE, returns=Bool()),
        max_calls=MAX_CALLS,
    ),
    rules=[Rule("no call has an earlier timestamp than the call before it", time_never_falls)],
    examples=[
        Case(
            log((4, "disk"), (6, "fan"), (13, "disk"), (14, "disk"), (14, "fan")),
            gives=[None, True, True, False, True, False],
            why="disk must wait from second 4 until 14, and fan from 6 until 16.",
        ),
        Case(
            log((7, "up"), (7, "up"), (7, "down")),
            gives=[None, True, False, True],
            why="Only the repeat is held back.",
        ),
    ],
    cases=[
        Case(log((0, "a")), gives=[None, True], why="the earliest time"),
        Case(log((0, "a"), (0, "a"), (9, "a"), (10, "a")), why="a wait that starts at 0"),
        Case(log((1, "a"), (16, "a"), (21, "a"), (25, "a"), (26, "a")), why="a late second print"),
        Case(log((1, "a"), (1, "b"), (1, "c"), (11, "c"), (11, "a")), why="waits end together"),
        Case(log((2, "ab"), (3, "ba"), (4, "Ab"), (5, "a")), why="messages that are nearly alike"),
        Case(log((1, "x" * 30), (2, "x" * 29 + "y"), (3, "x" * 30)), why="the longest messages"),
        Case(log((0, "a"), (MAX_TIME - 9, "a"), (MAX_TIME, "a")), why="the latest time"),
    ],
    generate=repeats,
    worst=[
        Worst("thousands of messages within a few seconds", burst, MAX_CALLS // 2),
        Worst("a few messages that keep coming back", steady, 2000),
    ],
    growth=Growth("the number of calls", "n"),
    target="O(1) time for each call and O(n) space, for n calls",
    approaches=["brute_force", "next_allowed", "recent_only"],
    techniques={"next_allowed": ["hashing"], "recent_only": ["hashing", "queue", "sliding window"]},
    ordinary="next_allowed",
    follow_ups=[
        FollowUp(
            "The logger runs for years. How do you keep its memory from growing?",
            """A print that is ten seconds old can hold nothing back. Keep the prints in a queue
            as well, and at each call forget those at its front whose wait is over.""",
        ),
        FollowUp(
            "What if each message may be printed k times in any ten seconds?",
            """Keep the times of each message's last k prints in a queue. Allow a print if there
            are fewer than k, or if the oldest is at least ten seconds old.""",
        ),
        FollowUp(
            "What if several threads share the logger?",
            """The test and the update must be one step, or two threads can both be told to
            print. Hold a lock round them. Several locks, chosen by the hash of the message, let
            different messages pass at once.""",
        ),
    ],
    related={
        "contains_duplicate_ii": "also asks how long ago an item was last seen",
        "design_hit_counter": "counts the recent events, where this looks for one",
    },
    hints=Hints(
        signals="""
            Different messages never affect each other. Of all that has happened to one message,
            how much do you need to know to answer for it now?
        """,
        brute_force="""
            Keep a list of everything that was printed, and read through it for a recent copy of
            this message. Each call may then read thousands of entries about other messages.
        """,
        insight="""
            Only a message's latest print matters, since earlier waits end sooner. That is one
            number for each message, and a hash map finds it at once.
        """,
        invariant="""
            For each message that has been printed, the map holds the first second at which it
            may be printed again.
        """,
        outline="""
            if the message is in the map, and its second has not come yet:
                answer False
            store timestamp + 10 for the message
            answer True
        """,
        trap="""
            A message that is held back must leave the map as it was. A gap of exactly ten
            seconds is enough, and a new message is printed even at second 0.
        """,
    ),
)
