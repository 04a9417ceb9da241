from functools import partial
from string import ascii_uppercase

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import UPPERCASE, Char, Dice, Int, List

MOST = 10**4
LONGEST_WAIT = 100


def few_kinds(dice: Dice, size: int) -> Args:
    """The wait is near the number of kinds, where idling starts to be needed."""
    kinds = dice.sample(ascii_uppercase, dice.randint(1, min(26, size + 1)))
    tasks = [kind for kind in kinds for _ in range(dice.randint(1, 2 + size // 3))]
    return dice.shuffled(tasks), dice.randint(0, len(kinds) + 2)


def drawn(dice: Dice, size: int, letters: str, n: int) -> Args:
    return dice.choices(letters, k=size), n


KATA = Kata(
    number=621,
    title="Task Scheduler",
    difficulty="medium",
    pattern="heap",
    statement="""
        A machine must run all the given tasks, in any order that you like. Each task is written
        as a letter, which is its kind. Time goes in steps, and in each step the machine runs
        one task or stands idle.

        Between two tasks of the same kind there must be at least n other steps, busy or idle.
        Return the fewest steps in which all the tasks can be run.
    """,
    entry=Method(
        "leastInterval", tasks=List(Char(UPPERCASE), 1, MOST), n=Int(0, LONGEST_WAIT), returns=Int()
    ),
    examples=[
        Case(list("PQPRP"), 2, gives=7, why="P, Q, R, P, idle, idle, P."),
        Case(list("XXYYZ"), 1, gives=5, why="X, Y, X, Y, Z has no idle step."),
    ],
    cases=[
        Case(["A"], LONGEST_WAIT, gives=1, why="no wait after the last task"),
        Case(["Z", "Z"], LONGEST_WAIT, gives=102, why="the longest wait"),
        Case(list("AAA"), 0, gives=3, why="no wait at all"),
        Case(list("AABBCC"), 4, gives=8, why="kinds that tie for the most"),
        Case(list("AABBCCDD"), 1, gives=8, why="more kinds than the wait needs"),
        Case(list("ABCZZZZ"), 1, gives=7, why="the commonest kind is listed last"),
        Case(list(ascii_uppercase * 2), 25, gives=52, why="all kinds, with no step to spare"),
        Case(list(ascii_uppercase * 2), 26, gives=53, why="all kinds, and one idle step"),
    ],
    generate=few_kinds,
    # The schedules are short enough to be played out step by step.
    worst=[
        Worst("many tasks and a short wait", partial(drawn, letters=ascii_uppercase, n=7), MOST),
        Worst("many tasks and a long wait", partial(drawn, letters=ascii_uppercase, n=100), 5000),
        Worst("tasks that are mostly of one kind", partial(drawn, letters="AAAB", n=40), 1000),
    ],
    growth=Growth("the number of tasks", "n"),
    target="O(t) time and O(1) space, for t tasks of at most 26 kinds",
    approaches=["brute_force", "heap_and_queue", "count_the_frames"],
    techniques={"heap_and_queue": ["heap", "greedy"], "count_the_frames": ["greedy", "math"]},
    follow_ups=[
        FollowUp(
            "What if the tasks must run in the order given?",
            """There is nothing to choose. Keep the step at which each kind may next run, and
            before each task move the clock forward to that step if need be. It takes one
            pass.""",
        ),
        FollowUp(
            "How would you return the schedule itself?",
            """Use the heap and the queue, and store each kind's letter with its count. Write
            down the letter at each pop, and an idle step for every step that the clock jumps
            over.""",
        ),
    ],
    related={
        "reorganize_string": "a wait of one step, with no idling allowed",
        "single_threaded_cpu": "also moves waiting tasks into a heap as time passes",
    },
    ordinary="heap_and_queue",
    hints=Hints(
        signals="""
            The order is yours to choose, so only the count of each kind matters. Try the first
            example with Q and R first. Which kind causes the idle steps?
        """,
        brute_force="""
            Play it out one step at a time, looking through all the kinds at each step for one
            to run. With a long wait, that is up to a million steps, nearly all idle.
        """,
        insight="""
            The kind with the most tasks left needs the most waits, so start those waits early,
            and fill them with other kinds. Always run the ready kind that has the most left.
        """,
        invariant="""
            Each unfinished kind is in one of two places: a max-heap of counts, if it may run
            now, or a queue of waiting kinds, in the order in which they will be ready.
        """,
        outline="""
            put the counts in a max-heap
            while a kind is ready or waiting:
                if none is ready: move the clock to the end of the first wait
                if the first wait is over: move that kind to the heap
                run the top kind for one step
                if it has tasks left: queue it until n more steps have passed
            answer with the clock
        """,
        trap="""
            n counts the steps between two runs, so the same kind can come again n + 1 steps
            later. No wait is needed after the last task of a kind.
        """,
    ),
)
