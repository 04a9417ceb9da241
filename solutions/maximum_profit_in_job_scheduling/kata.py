from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

LATEST, MOST_JOBS = 10**9, 5 * 10**4
TIMES = List(Int(1, LATEST), 1, MOST_JOBS)


def jobs(dice: Dice, count: int, first: int, last: int, longest: int, richest: int) -> Args:
    starts = dice.ints(count, first, last - 1)
    lengths = dice.ints(count, 1, longest)
    ends = [min(last, start + length) for start, length in zip(starts, lengths)]
    return starts, ends, dice.ints(count, 1, richest)


def crowded(dice: Dice, size: int) -> Args:
    """Few distinct times, so that jobs often touch, start together or end together."""
    span = dice.randint(2, 2 * size + 2)
    longest, richest = dice.choice((2, 4, span)), dice.choice((3, 9, 50, 10**4))
    return jobs(dice, dice.randint(1, size + 1), 1, 1 + span, longest, richest)


KATA = Kata(
    number=1235,
    title="Maximum Profit in Job Scheduling",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        Job i runs from startTime[i] to endTime[i], and pays profit[i] if you do all of
        it. The jobs are in no particular order.

        You can work on only one job at a time, but may start one at the very moment
        when another ends. Return the most that you can be paid.
    """,
    entry=Method(
        "jobScheduling",
        startTime=TIMES,
        endTime=TIMES,
        profit=List(Int(1, 10**4), 1, MOST_JOBS),
        returns=Int(),
    ),
    rules=[
        Rule("the three lists are equally long", lambda s, e, p: len(s) == len(e) == len(p)),
        Rule("startTime[i] < endTime[i]", lambda s, e, p: all(a < b for a, b in zip(s, e))),
    ],
    examples=[
        Case([5, 2, 3], [9, 5, 8], [6, 4, 9], gives=10, why="Work from 2 to 5, then from 5 to 9."),
        Case([1, 2, 6], [9, 4, 8], [12, 5, 5], gives=12, why="One long job beats two short ones."),
    ],
    cases=[
        Case([1], [2], [7], gives=7, why="one job"),
        Case([1, 2], [2, 3], [4, 5], gives=9, why="one job starts as another ends"),
        Case([1, 2], [3, 4], [5, 4], gives=5, why="two jobs overlap by one unit"),
        Case([3, 3, 3], [6, 6, 6], [2, 8, 5], gives=8, why="three jobs at the same times"),
        Case([1, 2, 4], [4, 4, 5], [9, 1, 3], gives=12, why="two jobs end together"),
        Case([1, 3, 3], [3, 9, 4], [2, 1, 6], gives=8, why="two jobs start together"),
        Case([1, 2, 3, 5], [3, 20, 4, 6], [3, 4, 3, 3], gives=9, why="a long job spans others"),
    ],
    generate=crowded,
    max_random_size=24,
    worst=[
        Worst("many long jobs", lambda d, n: jobs(d, n, 1, LATEST, LATEST, 10**4), 4000),
        Worst("very many short jobs", lambda d, n: jobs(d, n, 1, 2 * n, 20, 10**4), 30_000),
    ],
    growth=Growth("the number of jobs", "n"),
    target="O(n log n) time and O(n) space, for n jobs",
    approaches=["brute_force", "memoised", "heap", "by_end"],
    techniques={
        "memoised": ["dynamic programming", "binary search"],
        "heap": ["heap", "dynamic programming"],
        "by_end": ["dynamic programming", "binary search"],
    },
    follow_ups=[
        FollowUp(
            "What if every job pays the same?",
            """Then the most jobs is the most pay, and a greedy rule works: keep taking the
            job that ends first among those that still fit.""",
        ),
        FollowUp(
            "How would you return the jobs?",
            """Walk back through the table. If an entry equals the one before it, its job
            was not needed. Otherwise note the job, and jump to the entry that it built on.""",
        ),
        FollowUp(
            "What if you may do at most k jobs?",
            """Keep one table for each number of jobs. Taking a job builds on the table for
            one job fewer. The searches are the same for all, so n jobs take O(n log
            n + n * k) time.""",
        ),
    ],
    related={
        "non_overlapping_intervals": "the same choice when all jobs are worth the same",
        "house_robber": "take or skip, where the last item that fits is always two back",
    },
    ordinary="by_end",
    hints=Hints(
        signals="""
            The jobs that you take may not overlap, and their pay differs, so neither the
            best paid nor the first to end is a safe pick. Times go up to 10^9, but there
            are at most 50,000 jobs.
        """,
        brute_force="""
            Sort the jobs, and for each either skip it, or take it and go on with those that
            still fit. Remembering results helps, but checking every other job for each is
            still O(n²).
        """,
        insight="""
            With the jobs sorted by their ends, those that can come before a given job form
            a prefix of the list. A binary search finds how long that prefix is. Dynamic
            programming keeps the best pay for every prefix.
        """,
        invariant="""
            Entry k is the most that the first k jobs by end time can pay, whether or not
            the last of them is taken. So the entries never fall.
        """,
        outline="""
            sort the jobs by their ends; no jobs pay 0
            for each job:
                search for how many jobs end by its start
                taking it pays its profit plus the entry for that many
                the new entry is the better of that and the entry before
            answer with the last entry
        """,
        trap="""
            A job that ends exactly at this one's start does fit, and there may be several.
            Make the search land after all of them.
        """,
    ),
)
