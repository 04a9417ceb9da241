from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Interval, List

MOST_ROOMS, BOUND = 100, 5 * 10**5


def distinct_starts(n: int, meetings: list[list[int]]) -> bool:
    return len({start for start, _ in meetings}) == len(meetings)


def busy_day(dice: Dice, size: int) -> Args:
    """Rooms that are about fully used, so that there are waits, ties and idle spells."""
    rooms, count = dice.choice((2, 2, 3, 3, 4, 5)), dice.randint(size + 2, 2 * size + 3)
    starts = dice.distinct(count, 0, count * dice.choice((1, 1, 2, 3)))
    lengths = dice.choices((1, 1, 2, 3, 4, 5, 2 * rooms + 1, 4 * rooms), k=count)
    return rooms, [[start, start + length] for start, length in zip(starts, lengths)]


def booked(dice: Dice, size: int, rooms: int, longest: int) -> Args:
    starts, lengths = dice.distinct(size, 0, 2 * size), dice.ints(size, 1, longest)
    return rooms, [[start, min(start + length, BOUND)] for start, length in zip(starts, lengths)]


def backlog(dice: Dice, size: int) -> Args:
    """At full size, the waits run past 2**31.

    Two short meetings make the middle room win, which code that gives up on the search misses.
    """
    short = {1: 3, 3: 4}
    return 3, [[start, short.get(start, min(BOUND, 50 * size))] for start in range(size)]


KATA = Kata(
    number=2402,
    title="Meeting Rooms III",
    difficulty="hard",
    pattern="intervals",
    statement="""
        There are n rooms, numbered from 0. Each meeting [start, end] is due to begin at
        start, and lasts end - start. No two have the same start, and they are listed in
        no order. A room is free again at the very moment that its meeting ends.

        A meeting takes the free room with the lowest number. If no room is free, it
        waits until one is, and then still runs for its full length. Meetings that are
        waiting get rooms in the order in which they were due, ahead of any that are due
        later.

        Return the number of the room that holds the most meetings. If several tie,
        return the lowest.
    """,
    entry=Method(
        "mostBooked",
        n=Int(1, MOST_ROOMS),
        meetings=List(Interval(0, BOUND, strict=True), 1, 10**5),
        returns=Int(),
    ),
    rules=[Rule("no two meetings have the same start", distinct_starts)],
    examples=[
        Case(
            2,
            [[0, 9], [1, 4], [2, 5]],
            gives=1,
            why="The third meeting waits for room 1, and runs from 4 to 7.",
        ),
        Case(
            3,
            [[6, 8], [1, 3], [2, 4], [7, 9]],
            gives=0,
            why="Rooms 0 and 1 hold two each, and room 2 none.",
        ),
    ],
    cases=[
        Case(1, [[0, 1]], gives=0, why="one room and one meeting"),
        Case(1, [[0, 5], [1, 2], [2, 9]], gives=0, why="every meeting waits for the only room"),
        Case(MOST_ROOMS, [[0, BOUND], [1, 2], [2, 3]], gives=1, why="more rooms than meetings"),
        Case(3, [[0, 9], [1, 3], [3, 5]], gives=1, why="a meeting starts as another ends"),
        Case(
            2, [[0, 5], [1, 2], [6, 7]], gives=0, why="the lowest room is not the first to be free"
        ),
        Case(2, [[0, 4], [1, 4], [2, 3]], gives=0, why="two rooms come free together"),
        Case(2, [[0, 7], [1, 5], [2, 6], [3, 4]], gives=0, why="a wait makes a meeting end later"),
        Case(
            MOST_ROOMS,
            [[start, 200] for start in range(99)] + [[99, 100], [100, 101]],
            gives=99,
            why="the highest room wins",
        ),
    ],
    generate=busy_day,
    max_random_size=20,
    # Short of the bound, since a scan of all the rooms for each meeting is a fair answer.
    worst=[
        Worst(
            "many long meetings in many rooms",
            lambda d, n: booked(d, n, MOST_ROOMS, 30 * n),
            12_000,
        ),
        Worst("a backlog that lasts far beyond the last end", backlog, 15_000),
        Worst("many short meetings", lambda d, n: booked(d, n, 20, 70), 3000),
    ],
    growth=Growth("the number of meetings", "n"),
    target="O(m log m + m log n) time and O(m + n) space, for m meetings and n rooms",
    approaches=["brute_force", "scan_the_rooms", "two_heaps"],
    techniques={"scan_the_rooms": ["sorting"], "two_heaps": ["heap"]},
    ordinary="two_heaps",
    follow_ups=[
        FollowUp(
            "Why is one heap, of (end, room), not enough?",
            """It gives the room that came free first. But when several are free, the rule wants
            the lowest number, whenever it came free. Two orders need two heaps, or else you
            must raise each stale end to the current start and push it back.""",
        ),
        FollowUp(
            "How large can the times get?",
            """With one room, 100,000 meetings that each last some 400,000 run on to about 4 ·
            10^10. Python does not mind, but other languages need 64 bits, and 10^9 is no safe
            stand-in for infinity.""",
        ),
        FollowUp(
            "How many rooms would it take for no meeting to wait?",
            """The most meetings that are ever due at one moment. Keep only the heap of ends,
            pop those that are over at each start, and note its largest size.""",
        ),
    ],
    related={
        "meeting_rooms_ii": "counts the rooms, without naming them",
        "minimum_interval_to_include_each_query": "another sweep that feeds a heap",
    },
    hints=Hints(
        signals="""
            The rules leave nothing to choose, so the task is to play them out quickly. Each
            meeting asks one of two things: which free room is lowest, or which busy room is
            done soonest.
        """,
        brute_force="""
            Keep the time at which each room comes free, and scan all the rooms for each
            meeting, in order of start. That is O(m · n), for m meetings and n rooms.
        """,
        insight="""
            Both questions ask for a smallest, but by different orders. Keep the free rooms in a
            heap by number, and the busy ones in a heap by end and then number.
        """,
        invariant="""
            When a meeting is about to be placed, each room is in exactly one heap, and it is in
            the free one only if its last meeting is over by this start.
        """,
        outline="""
            for each meeting, in order of start:
                move every room that is done by its start from busy to free
                if a room is free, take the lowest
                otherwise take the top of busy, and put the end off by the wait
                push the room onto busy, and count the meeting
            answer with the first room that has the highest count
        """,
        trap="""
            A meeting that waits keeps its length, not its end. And release all the rooms that
            are done, since the first to finish may not be the lowest.
        """,
    ),
)
