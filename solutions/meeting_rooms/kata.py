from harness.generators.intervals import Intervals, in_a_row, placed, scattered
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Interval, List

BOUND = 10**6
MOST = 10**4
MEETING = Interval(0, BOUND, strict=True, as_object=True)


def free_or_one_clash(dice: Dice, size: int) -> Args:
    """A day that works. Half of the time, one meeting overruns or one more is squeezed in."""
    day = in_a_row(dice, dice.randint(2, size + 1), range(1, 6), range(dice.choice((1, 2, 4))))
    at = dice.randrange(len(day) - 1)
    if dice.chance(0.2):
        day[at][1] = day[at + 1][0] + 1
    elif dice.chance(0.4):
        start, end = dice.choice(day)
        day.append(sorted(dice.distinct(2, start, end)))
    day = placed(dice, MEETING, day)
    return (dice.shuffled(day) if dice.chance(0.8) else day,)


def full_day(dice: Dice, size: int) -> Intervals:
    return in_a_row(dice, size, range(90, 100), range(2))


def clash_comes_last(dice: Dice, size: int) -> Args:
    """The two that clash are last in time and last in the list."""
    *others, late, last = full_day(dice, size)
    return ([*dice.shuffled(others), last, [late[0], last[0] + 1]],)


def all_long(dice: Dice, size: int) -> Args:
    return (scattered(dice, size, range(BOUND // 2, BOUND * 9 // 10), 0, BOUND),)


KATA = Kata(
    number=252,
    title="Meeting Rooms",
    difficulty="easy",
    pattern="intervals",
    statement="""
        You are invited to some meetings. Each item of intervals gives the times [start, end]
        of one, and they are listed in no particular order.

        Return True if you can sit through every one from start to end, and False if any two
        clash. A meeting that starts just as another ends does not clash with it.
    """,
    entry=Method("canAttendMeetings", intervals=List(MEETING, 0, MOST), returns=Bool()),
    examples=[
        Case([[13, 16], [8, 9], [11, 14]], gives=False, why="Two are under way from 13 to 14."),
        Case([[10, 12], [9, 10], [15, 17]], gives=True, why="At 10 you go straight to the next."),
    ],
    cases=[
        Case([], gives=True, why="no meetings"),
        Case([[0, 1]], gives=True, why="one meeting, at time zero"),
        Case([[3, 6], [3, 6]], gives=False, why="two meetings with the same times"),
        Case([[0, 2], [0, 5]], gives=False, why="two start together"),
        Case([[4, 5], [2, 5]], gives=False, why="two end together"),
        Case([[4, 5], [1, 9]], gives=False, why="one lies inside another"),
        Case([[BOUND - 1, BOUND], [0, BOUND - 1]], gives=True, why="the whole range is booked"),
        Case([[0, BOUND], [BOUND - 1, BOUND]], gives=False, why="a clash at the last moment"),
    ],
    generate=free_or_one_clash,
    worst=[
        Worst("a long day, in no order", lambda d, n: (d.shuffled(full_day(d, n)),), MOST),
        Worst("a long day with a tight finish", clash_comes_last, MOST),
        Worst("thousands of very long meetings", all_long, MOST // 4),
    ],
    growth=Growth("the number of meetings", "n"),
    target="O(n log n) time and O(n) space, for n meetings",
    approaches=["brute_force", "starts_and_ends", "sorted_neighbours"],
    techniques={"starts_and_ends": ["sorting"], "sorted_neighbours": ["sorting", "intervals"]},
    follow_ups=[
        FollowUp(
            "What if bookings arrive one at a time, and a clash must be refused?",
            """Keep the accepted meetings in order of start. Find the new one's place by binary
            search, and test only its two neighbours. Inserting costs O(n) in a list, or
            O(log n) in a balanced tree.""",
        ),
        FollowUp(
            "If some clash, how many can you attend at most?",
            """Sort by end, and take each meeting that starts no earlier than the last one taken
            ends. The one that ends first always leaves the most time for the rest.""",
        ),
        FollowUp(
            "Can you avoid the sort if times are minutes of one day?",
            """Keep a flag for each of the 1,440 minutes, and mark each meeting's minutes. Stop
            at the first that is already marked. No minute is marked twice, so the work is
            bounded by the length of the day.""",
        ),
    ],
    related={
        "meeting_rooms_ii": "counts how many overlap at once",
        "merge_intervals": "the same sort, joining the neighbours that meet",
        "non_overlapping_intervals": "drops the fewest meetings to make the answer True",
    },
    ordinary="sorted_neighbours",
    hints=Hints(
        signals="""
            This is a yes-or-no question about whether any two intervals overlap. They come in
            no particular order, and the answer does not depend on that order. With 10,000 of
            them, aim to test far fewer than all the pairs.
        """,
        brute_force="""
            Test each meeting against every other. On a day with no clash that is O(n²), about
            50 million tests for 10,000 meetings.
        """,
        insight="""
            Sort the meetings by start. If one runs into any later meeting, then it also runs
            into the very next. So only neighbours need to be compared.
        """,
        invariant="""
            The meetings that you have passed don't clash, so the most recent of them is also
            the one that ends last.
        """,
        outline="""
            sort the meetings by start
            for each meeting and the one after it:
                if the second starts while the first is still going: no
            yes
        """,
        trap="""
            An end that equals the next start is fine, but two equal starts are not. There may
            also be no meetings at all.
        """,
    ),
)
