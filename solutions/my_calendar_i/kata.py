from harness.generators.intervals import crowded, in_a_row, placed, scattered
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Interval, WrittenCall

MAX_TIME = 10**9
MAX_CALLS = 1000
SPAN = Interval(0, MAX_TIME, strict=True)


def books(*spans: list[int]) -> list[WrittenCall]:
    return [["book", start, end] for start, end in spans]


def close_together(dice: Dice, size: int) -> Args:
    """Half the cases mix in a row of bookings that fit together, so that the calendar fills."""
    if dice.chance(0.5):
        return (books(*crowded(dice, SPAN, size + 1)),)
    row = in_a_row(dice, size + 1, range(1, 5), range(3))
    others = scattered(dice, size, range(1, 5), 0, row[-1][1] + 4)
    return (books(*placed(dice, SPAN, dice.shuffled(row + others))),)


def all_free(dice: Dice, size: int) -> list[list[int]]:
    longest = MAX_TIME // (2 * size)
    return in_a_row(dice, size, range(1, longest), range(longest))


def each_asked_twice(dice: Dice, size: int) -> Args:
    spans = all_free(dice, (size + 1) // 2)[::-1]
    return (books(*spans, *dice.shuffled(spans)[: size // 2]),)


KATA = Kata(
    number=729,
    title="My Calendar I",
    difficulty="medium",
    pattern="intervals",
    statement="""
        Write the class MyCalendar, which starts empty and never holds two bookings for the
        same moment.

            book(start, end)  asks for the time from start up to, but not
                              including, end.

        If all of that time is free, keep the booking and return True. Otherwise change nothing
        and return False. One booking may start just as another ends.
    """,
    entry=Design(
        "MyCalendar",
        Method("book", start=SPAN.point, end=SPAN.point, returns=Bool()),
        max_calls=MAX_CALLS,
    ),
    rules=[Rule("start < end", lambda calls: all(start < end for _, start, end in calls))],
    examples=[
        Case(
            books([4, 9], [1, 5], [1, 4]),
            gives=[None, True, False, True],
            why="The time from 4 to 5 is taken. The refused booking leaves nothing behind.",
        ),
        Case(
            books([6, 7], [2, 12], [7, 12]),
            gives=[None, True, False, True],
            why="The second request would surround the first booking.",
        ),
    ],
    cases=[
        Case(books([0, 1]), gives=[None, True], why="one short booking"),
        Case(books([0, 3], [0, 3]), gives=[None, True, False], why="the same time twice"),
        Case(books([1, 9], [4, 5]), gives=[None, True, False], why="one inside another"),
        Case(books([2, 3], [2, 8], [7, 8]), gives=[None, True, False, True], why="equal starts"),
        Case(books([7, 8], [2, 8], [2, 3]), gives=[None, True, False, True], why="equal ends"),
        Case(
            books([1, 3], [5, 7], [3, 5], [4, 5]),
            gives=[None, True, True, True, False],
            why="a gap is filled exactly",
        ),
        Case(
            books([MAX_TIME - 1, MAX_TIME], [0, 1], [0, MAX_TIME], [MAX_TIME - 1, MAX_TIME]),
            gives=[None, True, True, False, False],
            why="both ends of the range",
        ),
    ],
    generate=close_together,
    worst=[
        Worst("many long bookings in order", lambda d, n: (books(*all_free(d, n)),), MAX_CALLS),
        Worst("many bookings that are each asked for twice", each_asked_twice, MAX_CALLS),
    ],
    growth=Growth("the number of calls", "n"),
    target="O(log n) time to find a clash, O(n) time to insert and O(n) space, for n bookings",
    approaches=["brute_force", "search_tree", "sorted_bookings"],
    ordinary="sorted_bookings",
    techniques={
        "search_tree": ["intervals", "trees"],
        "sorted_bookings": ["intervals", "binary search"],
    },
    follow_ups=[
        FollowUp(
            "Inserting into a list takes O(n) time. Can a whole call take O(log n)?",
            """Yes, with a balanced search tree ordered by start, which finds both neighbours and
            inserts in O(log n) time. Python has none built in. SortedList, from
            sortedcontainers, is the usual stand-in.""",
        ),
        FollowUp(
            "What if two bookings may overlap, but never three?",
            """Keep a second list, of the stretches that are booked twice. Refuse a request that
            meets one of those. Otherwise add its overlap with each booking to that list, and
            then keep it.""",
        ),
    ],
    related={
        "meeting_rooms": "the same question, with every booking known at the start",
        "insert_interval": "merges what overlaps, where this refuses it",
    },
    hints=Hints(
        signals="""
            Times go up to a billion, but there are at most 1,000 bookings, and those that you
            keep never overlap. How many of them do you need to see to judge a request?
        """,
        brute_force="""
            Test the request against every booking so far. Two clash when each starts before
            the other ends. That is O(n) a call, which is enough for these bounds.
        """,
        insight="""
            Keep the bookings in order of time, and find the request's place by binary search.
            If it clashes with any, it clashes with the one just before or just after.
        """,
        invariant="""
            The bookings are sorted by start and do not overlap, so their ends are sorted too.
        """,
        outline="""
            book:
                find where the request belongs among the sorted bookings
                refuse if the one before ends after start
                refuse if the one after starts before end
                insert it there, and accept
        """,
        trap="""
            A request can surround a booking, with both of its own ends in free time. And two
            bookings that only touch do not clash.
        """,
    ),
)
