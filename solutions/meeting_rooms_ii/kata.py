from harness.generators.intervals import crowded, in_a_row, scattered
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, Interval, List

BOUND = 10**6
MOST = 10**4
MEETING = Interval(0, BOUND, strict=True, as_object=True)


def all_at_once(dice: Dice, size: int) -> Args:
    """Each lasts over half of the range, so all are under way in its middle."""
    return (scattered(dice, size, range(BOUND // 2 + 1, BOUND * 3 // 4), 0, BOUND),)


def coming_and_going(dice: Dice, size: int) -> Args:
    return (scattered(dice, size, range(1, BOUND // 10), 0, BOUND),)


def peak_comes_last(dice: Dice, size: int) -> Args:
    """One room would do, but for the last meeting of the list and of the day."""
    day = in_a_row(dice, size - 1, range(90, 101), range(1))
    closes = day[-1][1]
    return ([*dice.shuffled(day), [closes - 1, closes]],)


KATA = Kata(
    number=253,
    title="Meeting Rooms II",
    difficulty="medium",
    pattern="intervals",
    statement="""
        Each item of intervals gives the times [start, end] of a meeting, in no particular
        order. A meeting needs a room to itself for all of that time. The moment that it ends,
        another can start in the same room.

        Return the fewest rooms in which all the meetings can be held.
    """,
    entry=Method("minMeetingRooms", intervals=List(MEETING, 1, MOST), returns=Int()),
    examples=[
        Case(
            [[9, 13], [14, 16], [8, 11], [10, 15]],
            gives=3,
            why="Three are under way from 10 to 11. The one at 14 takes a room that is free again.",
        ),
        Case([[6, 8], [3, 6]], gives=1, why="The room changes hands at 6."),
    ],
    cases=[
        Case([[0, 1]], gives=1, why="one meeting"),
        Case([[2, 5]] * 4, gives=4, why="meetings with the same times"),
        Case([[0, 9], [1, 2], [3, 4], [5, 6]], gives=2, why="short ones during a long one"),
        Case([[1, 4], [3, 6], [5, 8], [7, 10]], gives=2, why="each overlaps only the next"),
        Case([[1, 4], [2, 4], [4, 6], [4, 7]], gives=2, why="two end just as two start"),
        Case([[1, 3], [1, 3], [1, 3], [8, 9]], gives=3, why="the busiest time is early"),
        Case([[1, 3], [0, 5], [6, 8], [4, 9]], gives=2, why="it matters which room each gets"),
        Case([[BOUND - 1, BOUND], [0, BOUND]], gives=2, why="both ends of the range"),
    ],
    generate=lambda dice, size: (crowded(dice, MEETING, size),),
    worst=[
        Worst("thousands of long meetings", all_at_once, MOST),
        Worst("thousands of meetings that come and go", coming_and_going, MOST),
        Worst("a long day of short meetings", peak_comes_last, MOST),
    ],
    # Searching the rooms one by one is widely accepted, and needs time for 10,000 rooms.
    time_limit=8,
    growth=Growth("the number of meetings", "n"),
    target="O(n log n) time and O(n) space, for n meetings",
    approaches=["brute_force", "sweep_line", "two_pointers", "heap_of_ends"],
    techniques={
        "sweep_line": ["intervals"],
        "two_pointers": ["two pointers", "sorting"],
        "heap_of_ends": ["heap"],
    },
    follow_ups=[
        FollowUp(
            "How would you say which room each meeting gets?",
            """Keep (end, room) pairs in the heap. A meeting that reuses a room takes the number
            of the pair that it pops. One that opens a room takes the next unused number.""",
        ),
        FollowUp(
            "What if all the times are small whole numbers?",
            """Use a list with a place for each time up to the latest, T. Add 1 at each start
            and take 1 off at each end. The highest running total is the answer, in O(n + T)
            time with no sort.""",
        ),
        FollowUp(
            "What if a room needs ten minutes of cleaning after each meeting?",
            """Add ten minutes to every end, and solve it as before.""",
        ),
    ],
    related={
        "meeting_rooms": "asks only whether one room is enough",
        "merge_k_sorted_lists": "also asks a heap which of many comes next",
        "non_overlapping_intervals": "one room, and as many meetings as fit in it",
    },
    ordinary="heap_of_ends",
    hints=Hints(
        signals="""
            These are intervals that compete for something which can be reused, and you are
            asked how much of it is needed. They come in no order. With 10,000 meetings and
            times up to a million, aim for O(n log n), whatever the meetings' lengths.
        """,
        brute_force="""
            At each meeting's start, count the meetings that are under way, and keep the highest
            count. That is O(n²). Counting at every moment of the day is worse still.
        """,
        insight="""
            Take the meetings in order of start. When one begins, only one room is worth a look:
            the one that comes free first. If that is still taken, they all are. A min-heap of
            the rooms' end times gives you that room quickly.
        """,
        invariant="""
            The heap has one entry for each room opened so far: the time when the latest meeting
            in that room ends.
        """,
        outline="""
            for each meeting, in order of start:
                if the earliest end in the heap is no later than its start:
                    take that end out, as the room is reused
                put this meeting's end in
            answer with the size of the heap
        """,
        trap="""
            The meeting that began most recently need not be the first to finish. And when an
            end and a start fall at the same time, the end has to count first.
        """,
    ),
)
