import re
from itertools import pairwise

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, List, Text

MAX_FUNCTIONS = 100
MAX_LOGS = 500
MAX_TIME = 10**9
SYMBOLS = Alphabet('digits, colons and the letters of "start" and "end"', "0123456789:startend")
LOG = Text(len("0:end:0"), len(f"{MAX_FUNCTIONS - 1}:start:{MAX_TIME}"), SYMBOLS)
WELL_FORMED = re.compile(r"(0|[1-9]\d*):(start|end):(0|[1-9]\d*)")


def events_of(logs: list[str]) -> list[tuple[int, bool, int]]:
    """Returns the function, whether it ends, and the time, for each log."""
    fields = (log.split(":") for log in logs)
    return [(int(function), kind == "end", int(time)) for function, kind, time in fields]


def are_well_formed(n: int, logs: list[str]) -> bool:
    return all(map(WELL_FORMED.fullmatch, logs))


def are_in_range(n: int, logs: list[str]) -> bool:
    return all(function < n and time <= MAX_TIME for function, _, time in events_of(logs))


def are_in_order(n: int, logs: list[str]) -> bool:
    moments = [(time, ends) for _, ends, time in events_of(logs)]
    return all(earlier < later for earlier, later in pairwise(moments))


def calls_nest(n: int, logs: list[str]) -> bool:
    calls = []
    for function, ends, _ in events_of(logs):
        if not ends:
            calls.append(function)
        elif not calls or calls.pop() != function:
            return False
    return not calls


def logs_of(dice: Dice, n: int, count: int, nesting: float, max_gap: int) -> list[str]:
    """Returns the logs of `count` calls. `nesting` is the chance that a call makes another."""
    logs: list[str] = []
    calls: list[int] = []
    time, has_just_started = dice.choice((0, 0, dice.randint(0, max_gap))), False
    while count or calls:
        starts = not calls or (count > 0 and dice.chance(nesting))
        if logs:
            time += dice.randint(0, max_gap) + (starts or not has_just_started)
        if starts:
            calls.append(dice.randrange(n))
            count -= 1
        logs.append(f"{calls[-1]}:start:{time}" if starts else f"{calls.pop()}:end:{time}")
        has_just_started = starts
    return logs


def some_calls(dice: Dice, size: int) -> Args:
    n = dice.randint(1, min(MAX_FUNCTIONS, 1 + size // 2))
    nesting, max_gap = dice.choice((0.3, 0.5, 0.8)), dice.choice((0, 1, 3, 3, 12))
    return n, logs_of(dice, n, dice.randint(1, size + 1), nesting, max_gap)


def deep_calls(dice: Dice, size: int) -> Args:
    return MAX_FUNCTIONS, logs_of(dice, MAX_FUNCTIONS, size // 2, 1, 20)


def long_calls(dice: Dice, size: int) -> Args:
    return MAX_FUNCTIONS, logs_of(dice, MAX_FUNCTIONS, size // 2, 0.6, MAX_TIME // MAX_LOGS - 1)


KATA = Kata(
    number=636,
    title="Exclusive Time of Functions",
    difficulty="medium",
    pattern="stack",
    statement="""
        A program has n functions, numbered from 0, and runs one at a time. A function may call
        any function, itself included, and then waits until that call has ended. Time comes in
        numbered units, and logs records each call in two entries, like these:

            "2:start:5"    a call of function 2 starts as unit 5 begins
            "2:end:7"      it ends as unit 7 finishes, 3 units later

        Return a list that gives, for each function, the units in which it was itself running,
        over all its calls. Time spent waiting does not count, and nor does time in which no
        call is under way.
    """,
    entry=Method(
        "exclusiveTime",
        n=Int(1, MAX_FUNCTIONS),
        logs=List(LOG, 2, MAX_LOGS),
        returns=List(Int()),
    ),
    rules=[
        Rule('each log is "function:start:time" or "function:end:time"', are_well_formed),
        Rule("0 ≤ function < n, and 0 ≤ time ≤ 10^9", are_in_range),
        Rule("logs is in order of time, and no two starts or two ends share a unit", are_in_order),
        Rule("every call ends, and only after the calls that it made", calls_nest),
    ],
    examples=[
        Case(
            2,
            ["1:start:0", "0:start:3", "0:end:4", "1:end:8"],
            gives=[2, 7],
            why="Function 0 has units 3 and 4. Function 1 has 0 to 2, and 5 to 8.",
        ),
        Case(
            3,
            ["0:start:0", "0:start:1", "0:end:2", "0:end:3", "2:start:6", "2:end:6"],
            gives=[4, 0, 1],
            why="Function 0 calls itself, and function 1 is never called.",
        ),
    ],
    cases=[
        Case(1, ["0:start:0", "0:end:0"], gives=[1], why="a call of one unit"),
        Case(1, ["0:start:9", "0:end:10"], gives=[2], why="a late start"),
        Case(
            2,
            ["0:start:0", "0:end:1", "1:start:2", "1:end:4"],
            gives=[2, 3],
            why="one call straight after another",
        ),
        Case(
            3,
            ["0:start:0", "1:start:1", "2:start:2", "2:end:5", "1:end:7", "0:end:8"],
            gives=[2, 3, 4],
            why="calls three deep",
        ),
        Case(
            2,
            ["0:start:0", "1:start:1", "1:end:2", "1:start:5", "1:end:5", "0:end:6"],
            gives=[4, 3],
            why="one call makes two",
        ),
        Case(
            2,
            ["0:start:0", "1:start:2", "0:start:3", "0:end:4", "1:end:6", "0:end:7"],
            gives=[5, 3],
            why="two functions call each other",
        ),
        Case(
            12,
            ["11:start:0", "2:start:1", "2:end:2", "11:end:5"],
            gives=[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 4],
            why="a function with a two-digit number",
        ),
        Case(1, ["0:start:0", f"0:end:{MAX_TIME}"], gives=[MAX_TIME + 1], why="the longest call"),
    ],
    generate=some_calls,
    worst=[
        Worst("many calls, each inside the last", deep_calls, MAX_LOGS),
        Worst("many calls that run for a long time", long_calls, MAX_LOGS),
    ],
    growth=Growth("the length of logs", "n"),
    target="O(n + m) time and O(n + m) space, for n functions and m logs",
    approaches=["brute_force", "subtract_inner_calls", "stack_and_clock"],
    ordinary="stack_and_clock",
    techniques={"subtract_inner_calls": ["stack"], "stack_and_clock": ["stack"]},
    follow_ups=[
        FollowUp(
            "How would you count the time spent waiting too?",
            """Add each call's whole length, from its start to its end. With recursion that would
            count some units twice, so keep a count of each function's open calls, and add only
            when its outermost one ends.""",
        ),
        FollowUp(
            "What if the logs of several threads are mixed together?",
            """Calls nest only within a thread, so each log must name its thread. Keep a stack and
            a clock for each, and add into the same totals.""",
        ),
    ],
    related={
        "valid_parentheses": "starts and ends that nest in the same way",
        "decode_string": "also puts work aside while an inner part is done",
    },
    hints=Hints(
        signals="""
            Times go up to a billion, but there are at most 500 logs. Draw an example on a line
            of units. Between one log and the next, how many functions get any time?
        """,
        brute_force="""
            For each gap between two logs, search backwards for the latest call that has not
            ended, and give it the gap. Each search goes over the earlier logs again.
        """,
        insight="""
            The running call is always the latest that has not ended, so keep the open calls on a
            stack. At each log, the time since the last log belongs to the one on top.
        """,
        invariant="""
            The stack holds the functions of the open calls, with the running one on top. Every
            unit before clock has been given out, and none from clock on.
        """,
        outline="""
            for each log:
                now = its time, plus 1 if it is an end
                if a call is open, give the top one now - clock
                clock = now
                push the function at a start, and pop at an end
        """,
        trap="""
            A start at 5 and an end at 5 are a whole unit apart. After an end at 5, the caller
            resumes at 6. And between two calls the stack may be empty.
        """,
    ),
)
