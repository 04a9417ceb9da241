from harness.problem import Args, Case, Design, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, WrittenCall

MAX_CALLS = 300
MAX_TIME = 2 * 10**9
SPAN = 300
TIME = Int(1, MAX_TIME)


def hits(*times: int) -> list[WrittenCall]:
    return [["hit", time] for time in times]


def counts(*times: int) -> list[WrittenCall]:
    return [["getHits", time] for time in times]


def time_never_falls(calls: list[WrittenCall]) -> bool:
    times = [call[1] for call in calls]
    return times == sorted(times)


def traffic(dice: Dice, size: int) -> Args:
    """Time creeps, jumps, or lands next to the second at which an earlier call expires."""
    times = [dice.choice((1, 1, dice.randint(1, 2 * SPAN)))]
    for _ in range(dice.randint(size, 3 * size)):
        expiry = dice.choice(times[-5:]) + SPAN + dice.randint(-1, 1)
        gap = dice.choice((0, 0, 1, 2, dice.randint(1, 120), dice.choice((50, SPAN, 2 * SPAN))))
        times.append(max(times[-1], expiry) if dice.chance(0.25) else times[-1] + gap)
    calls = [[dice.weighted({"hit": 3, "getHits": 2}), time] for time in times]
    return (calls + counts(times[-1]),)


def crowded(dice: Dice, size: int) -> Args:
    times = sorted(dice.ints(size, 1, 2 * SPAN))
    return ([["getHits" if at % 4 == 3 else "hit", time] for at, time in enumerate(times)],)


KATA = Kata(
    number=362,
    title="Design Hit Counter",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        Write the class HitCounter, which tells how many visits a page has had in the last five
        minutes. It starts with none, and times are in seconds.

            hit(timestamp)      notes one visit at this second.
            getHits(timestamp)  returns how many of the visits so far fall in
                                the 300 seconds from timestamp - 299 to timestamp.

        Calls come in order of time. Several may share a second, and each visit counts.
    """,
    entry=Design(
        "HitCounter",
        Method("hit", timestamp=TIME),
        Method("getHits", timestamp=TIME, returns=Int()),
        max_calls=MAX_CALLS,
    ),
    rules=[Rule("no call has an earlier timestamp than the call before it", time_never_falls)],
    examples=[
        Case(
            hits(20, 75) + counts(319, 320, 400),
            gives=[None, None, None, 2, 1, 0],
            why="The visit at second 20 counts until second 319, and the one at 75 until 374.",
        ),
        Case(
            hits(8, 8) + counts(8) + hits(8) + counts(9),
            gives=[None, None, None, 2, None, 3],
            why="Three visits share a second.",
        ),
    ],
    cases=[
        Case(counts(1), gives=[None, 0], why="no visits"),
        Case(hits(1) + counts(1, 300, 301), why="the earliest time"),
        Case(hits(5, 5, 5, 6) + counts(305, 306), why="several visits expire together"),
        Case(hits(7, 7, 307) + counts(307, 606, 607), why="visits five minutes apart"),
        Case(hits(299, 300, 301) + counts(301, 599, 600, 601), why="around the first five minutes"),
        Case(hits(1, MAX_TIME - 300, MAX_TIME - 299) + counts(MAX_TIME), why="the latest time"),
        Case(hits(*[9] * 298) + counts(308, 309), why="a crowd within one second"),
        Case(hits(*range(1, 299)) + counts(300, 450), why="a visit every second"),
    ],
    generate=traffic,
    worst=[Worst("ten busy minutes", crowded, MAX_CALLS)],
    target="O(1) time for each call, on average, and O(n) space, for n visits",
    approaches=["brute_force", "search_the_log", "recent_visits", "count_per_second"],
    techniques={
        "search_the_log": ["binary search"],
        "recent_visits": ["queue", "sliding window"],
        "count_per_second": ["queue", "sliding window"],
    },
    ordinary="recent_visits",
    follow_ups=[
        FollowUp(
            "What if there are millions of visits in each second?",
            """Store one count for each second and a running total, not one entry for each visit.
            There are then at most 300 entries, however heavy the traffic is.""",
        ),
        FollowUp(
            "What if visits can be reported a little late?",
            """Use 300 slots, each with a second and its count, and put a visit in slot
            timestamp % 300. Reset a slot that holds an older second, and ignore the visit if it
            holds a newer one. getHits adds up the slots whose seconds are in range.""",
        ),
        FollowUp(
            "How would you count the visits to many servers?",
            """Let each server keep its own counts by the second, and add up their answers when
            asked. No visit then waits for another server, but their clocks must agree.""",
        ),
    ],
    related={
        "logger_rate_limiter": "also forgets events once they are old enough",
        "moving_average_from_data_stream": "keeps the latest items by count, and not by age",
        "time_based_key_value_store": "questions about any time, so nothing can be forgotten",
    },
    hints=Hints(
        signals="""
            Time only moves forward, and every question is about the same length of time, ending
            now. Can a visit that is too old for one question matter to a later one?
        """,
        brute_force="""
            Keep every visit in a list, and count the recent ones at each question. The list
            grows for ever, and each question reads visits that expired long ago.
        """,
        insight="""
            Visits expire in the order in which they came, and never come back. So keep a
            sliding window of them in a queue: new ones join at the back, and old ones leave at
            the front.
        """,
        invariant="""
            The queue is in order of time. When a question is answered, it holds exactly the
            visits of the last 300 seconds.
        """,
        outline="""
            hit: add timestamp at the back of the queue
            getHits:
                while the visit at the front is 300 or more seconds old:
                    remove it
                answer with the length of the queue
        """,
        trap="""
            A visit that is exactly 300 seconds old no longer counts. Many can expire at once,
            and may leave the queue empty, with no front to look at.
        """,
    ),
)
