from functools import partial

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, Record

BOUND = 10**9
TIME = Int(1, BOUND)


def busy_and_idle(dice: Dice, size: int) -> Args:
    """Small times, so that ties are common and tasks arrive just as others end."""
    count, longest = dice.randint(1, size + 2), dice.choice((2, 4, 9))
    latest = dice.choice((2, count, count * longest))
    unit = dice.choice((1, 1, 1, BOUND // max(latest, longest)))
    return (
        [[unit * dice.randint(1, latest), unit * dice.randint(1, longest)] for _ in range(count)],
    )


def scattered(dice: Dice, size: int, latest: int, longest: int) -> Args:
    arrivals, durations = dice.ints(size, 1, latest), dice.ints(size, 1, longest)
    return ([list(task) for task in zip(arrivals, durations)],)


KATA = Kata(
    number=1834,
    title="Single-Threaded CPU",
    difficulty="medium",
    pattern="heap",
    statement="""
        A processor runs one task at a time. tasks[i] is [arrival, duration]: task i can start
        at time arrival or later, and takes duration units of time. Once a task starts, it runs
        to its end.

        Whenever the processor is free, it starts the shortest of the tasks that have arrived
        and not yet run. Among equally short ones, it takes the lowest index. If none is
        waiting, it idles until one arrives. Changing tasks takes no time, and a task that
        arrives at the very moment of a choice is included in it.

        Return the indices of the tasks, in the order in which they run.
    """,
    entry=Method(
        "getOrder", tasks=List(Record(arrival=TIME, duration=TIME), 1, 10**5), returns=List(Int())
    ),
    examples=[
        Case(
            [[3, 6], [2, 4], [5, 1]],
            gives=[1, 2, 0],
            why="Task 1 runs from time 2 to 6. Both others are waiting by then, and 2 is shorter.",
        ),
        Case(
            [[20, 3], [4, 2], [20, 3]],
            gives=[1, 0, 2],
            why="It idles from time 6 to 20. Then two tasks tie, and the lower index wins.",
        ),
    ],
    cases=[
        Case([[1, 1]], gives=[0], why="one task"),
        Case([[5, 3], [5, 2], [5, 1]], gives=[2, 1, 0], why="all arrive together"),
        Case([[1, 2], [2, 5], [3, 1]], gives=[0, 2, 1], why="an arrival just as a task ends"),
        Case([[1, 2], [2, 5], [4, 1]], gives=[0, 1, 2], why="an arrival just after a task ends"),
        Case([[1, 9], [4, 2], [3, 2]], gives=[0, 1, 2], why="a tie that the later arrival wins"),
        Case([[1, 1], [9, 3], [10, 5], [11, 1]], gives=[0, 1, 3, 2], why="a queue after idling"),
        Case([[BOUND, 1], [1, 1]], gives=[1, 0], why="a very long idle time"),
        Case([[BOUND, BOUND]] * 4, gives=[0, 1, 2, 3], why="a clock far beyond the last arrival"),
    ],
    generate=busy_and_idle,
    worst=[
        Worst("a long queue of tasks", partial(scattered, latest=BOUND, longest=10**6), 30_000),
        Worst("many tasks that tie", partial(scattered, latest=50, longest=3), 5000),
        Worst(
            "many tasks with idle time between",
            partial(scattered, latest=BOUND, longest=10**5),
            5000,
        ),
    ],
    growth=Growth("the number of tasks", "n"),
    target="O(n log n) time and O(n) space, for n tasks",
    approaches=["brute_force", "two_heaps", "sort_and_heap"],
    techniques={"two_heaps": ["heap"], "sort_and_heap": ["heap"]},
    follow_ups=[
        FollowUp(
            "What if a new, shorter task may interrupt the running one?",
            """Key the heap by the time that each task still needs. Run the top one only until
            it ends or the next task arrives, and push back what remains. Each arrival
            interrupts at most once, so it is still O(n log n).""",
        ),
        FollowUp(
            "What if there are several processors?",
            """Keep a second heap of the times at which they become free. Take the earliest,
            move the clock forward to it or to the next arrival if nothing waits, and choose a
            task as before.""",
        ),
        FollowUp(
            "What is the drawback of shortest first?",
            """A long task can wait for ever while short ones keep arriving. Real schedulers
            raise a task's priority as it waits, which is called ageing.""",
        ),
    ],
    related={
        "ipo": "also releases items by one key, and chooses by another",
        "task_scheduler": "also jumps the clock over idle time",
    },
    ordinary="sort_and_heap",
    hints=Hints(
        signals="""
            Two orders are at work: tasks become available by arrival, and are chosen by
            duration. The set to choose from keeps changing, and times run to a billion.
        """,
        brute_force="""
            Whenever the processor is free, look through all the remaining tasks for the
            shortest that has arrived. For 100,000 tasks that is billions of steps.
        """,
        insight="""
            The clock only moves forward, so sort by arrival once and let tasks in as it passes
            them. Keep those that wait in a heap ordered by (duration, index), which is exactly
            the rule for choosing.
        """,
        invariant="""
            At each choice, the heap holds all the tasks that have arrived and not yet run, and
            no others.
        """,
        outline="""
            sort the tasks by arrival, keeping their indices
            until all have run:
                if none is waiting: move the clock up to the next arrival
                push every task that has arrived by now
                pop one, note its index, and add its duration to the clock
        """,
        trap="""
            Sorting loses the indices unless you carry them along. Jump over idle time, as
            counting to a billion is too slow, but never let that jump move the clock backwards.
        """,
    ),
)
