from functools import partial
from itertools import accumulate

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Int, List, Record

FARTHEST = 1000
MOST = 1000
TRIP = Record(passengers=Int(1, 100), start=Int(0, FARTHEST), end=Int(0, FARTHEST))


def fullest(trips: list[list[int]]) -> int:
    changes = [(start, count) for count, start, _ in trips]
    changes += [(end, -count) for count, _, end in trips]
    return max(accumulate(change for _, change in sorted(changes)))


def on_the_edge(dice: Dice, size: int) -> Args:
    """The car is just large enough, or one seat short."""
    road, group = dice.choice((3, size + 2, 3 * size)), dice.choice((2, 5, 100))
    first = dice.choice((0, 0, 0, FARTHEST - road))
    trips = [
        [dice.randint(1, group), *sorted(dice.distinct(2, first, first + road))]
        for _ in range(dice.randint(1, size + 1))
    ]
    return trips, max(1, fullest(trips) - dice.randint(0, 1))


def busy_road(dice: Dice, size: int, short_by: int) -> Args:
    trips = [[count, *sorted(dice.distinct(2, 0, FARTHEST))] for count in dice.ints(size, 2, 100)]
    return trips, fullest(trips) - short_by


KATA = Kata(
    number=1094,
    title="Car Pooling",
    difficulty="medium",
    pattern="heap",
    statement="""
        A car drives one way along a road, and never turns back. It starts empty, and has
        capacity seats for passengers. Each item of trips is [passengers, start, end]: that many
        people get in at kilometre start, and out at kilometre end. The trips come in no
        particular order.

        Return whether the car can serve every trip without ever holding more passengers than it
        has seats. At any one place, people get out before others get in.
    """,
    entry=Method("carPooling", trips=List(TRIP, 1, MOST), capacity=Int(1, 10**5), returns=Bool()),
    rules=[
        Rule("start < end", lambda trips, capacity: all(start < end for _, start, end in trips))
    ],
    examples=[
        Case([[3, 2, 8], [2, 6, 9]], 4, gives=False, why="From kilometre 6 to 8, five are aboard."),
        Case(
            [[4, 5, 9], [3, 0, 5]], 4, gives=True, why="Three get out at 5, and then four get in."
        ),
    ],
    cases=[
        Case([[1, 0, 1]], 1, gives=True, why="exactly full"),
        Case([[2, 0, 1]], 1, gives=False, why="too many at the very start"),
        Case([[2, FARTHEST - 1, FARTHEST]], 1, gives=False, why="too many at the very end"),
        Case([[100, 0, FARTHEST]], 10**5, gives=True, why="the whole road"),
        Case([[2, 1, 4], [2, 1, 4]], 3, gives=False, why="the same trip twice"),
        Case([[1, 0, 3], [1, 1, 3], [2, 3, 5]], 2, gives=True, why="two groups leave at once"),
        Case([[1, 0, 9], [2, 1, 2], [2, 3, 4]], 3, gives=True, why="short trips within a long one"),
    ],
    generate=on_the_edge,
    worst=[
        Worst("many trips and a large car", partial(busy_road, short_by=0), MOST),
        Worst("many trips and a smaller car", partial(busy_road, short_by=1), MOST),
    ],
    growth=Growth("the number of trips", "n"),
    target="O(n log n) time and O(n) space, for n trips",
    approaches=["brute_force", "min_heap", "sweep_line", "difference_array"],
    techniques={
        "min_heap": ["heap"],
        "sweep_line": ["intervals"],
        "difference_array": ["prefix sums", "intervals"],
    },
    follow_ups=[
        FollowUp(
            "What if the road is a billion kilometres long?",
            """An array with a cell for each kilometre is too large. The heap and the sorted
            events never look at the places between stops, so both still take O(n log n)
            time.""",
        ),
        FollowUp(
            "What if trips are booked one by one, each needing an answer at once?",
            """Keep the load of each stretch in a segment tree that can add to a range and give
            a range's maximum. Accept a trip if that maximum plus its passengers fits. Each
            takes O(log r) time, on a road of length r.""",
        ),
    ],
    related={
        "meeting_rooms_ii": "the same overlap, where each interval counts as one",
        "single_threaded_cpu": "also sorts by one key, and keeps a heap by another",
    },
    ordinary="min_heap",
    hints=Hints(
        signals="""
            Each trip takes up seats over a stretch of road, and what matters is the fullest
            moment. The load changes only at a few places. At which of them can it become too
            high?
        """,
        brute_force="""
            At the start of each trip, go through all the trips and add up those that are under
            way. That is a million steps for 1,000 trips, counting the same people again and
            again.
        """,
        insight="""
            Take the trips in order of start, as the driver meets them. Before a group gets in,
            you need to know only who has got out. The next to leave is the group aboard with
            the nearest end.
        """,
        invariant="""
            After a group gets in, a min-heap by end holds exactly the groups that are in the
            car, and a running total is the number of people in them.
        """,
        outline="""
            for each trip, in order of start:
                while the nearest end in the heap is at or before this start:
                    pop that group, and free its seats
                push this group, and take its seats
                if the total is above capacity: answer False
            answer True
        """,
        trap="""
            A trip lists its passengers first, so a plain sort does not order it by start.
            Several groups may leave before the next gets in, including those who leave at that
            very place.
        """,
    ),
)
