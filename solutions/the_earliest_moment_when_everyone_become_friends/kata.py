from itertools import combinations
from math import isqrt

from harness.generators.graphs import random_tree, tournament
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Record

MAX_PEOPLE = 100
MAX_TIME = 10**9
PERSON = Int(0, MAX_PEOPLE - 1)


def logged(dice: Dice, n: int, pairs: list[list[int]], max_time: int) -> Args:
    """The pairs meet in this order. The people are renumbered, and the log is shuffled."""
    names = dice.shuffled(list(range(n)))
    times = sorted(dice.distinct(len(pairs), 0, max_time))
    logs = [[time, *dice.shuffled([names[x], names[y]])] for time, (x, y) in zip(times, pairs)]
    return dice.shuffled(logs), n


def meetings(dice: Dice, size: int) -> Args:
    n = dice.randint(2 + size // 3, 2 + size)
    pairs = set(dice.sample(list(combinations(range(n), 2)), dice.randint(1, n - 1)))
    pairs |= {(min(pair), max(pair)) for pair in random_tree(dice, range(n)) if dice.chance(0.93)}
    max_time = dice.choice((len(pairs), 3 * len(pairs), 200, MAX_TIME))
    return logged(dice, n, dice.shuffled([[x, y] for x, y in sorted(pairs)]), max_time)


def one_latecomer(dice: Dice, size: int) -> Args:
    """All the others meet each other before the last person meets anyone."""
    n = min(MAX_PEOPLE, 1 + isqrt(2 * size))
    early = dice.shuffled([[x, y] for x, y in combinations(range(n - 1), 2)])
    return logged(dice, n, early + [[x, n - 1] for x in range(n - 1)], MAX_TIME)


KATA = Kata(
    number=1101,
    title="The Earliest Moment When Everyone Become Friends",
    difficulty="medium",
    pattern="graphs",
    statement="""
        There are n people, numbered from 0 to n - 1, and at first none are friends. Each item of
        logs is [timestamp, x, y], and says that x and y become friends at that time and stay so.
        The items come in no particular order.

        Two people know each other if they are friends, or if a chain of friends leads from one
        to the other.

        Return the earliest time at which everyone knows everyone else, or -1 if that never
        happens.
    """,
    entry=Method(
        "earliestAcq",
        logs=List(Record(timestamp=Int(0, MAX_TIME), x=PERSON, y=PERSON), 1, 10**4),
        n=Int(2, MAX_PEOPLE),
        returns=Int(),
    ),
    rules=[
        Rule(
            "x and y are different, and both are less than n",
            lambda logs, n: all(x != y and x < n and y < n for _, x, y in logs),
        ),
        Rule(
            "no two timestamps are equal",
            lambda logs, n: len({time for time, _, _ in logs}) == len(logs),
        ),
        Rule(
            "no two people become friends twice",
            lambda logs, n: len({(x, y) if x < y else (y, x) for _, x, y in logs}) == len(logs),
        ),
    ],
    examples=[
        Case(
            [[30, 1, 2], [12, 0, 1], [45, 0, 3], [17, 3, 2]],
            4,
            gives=30,
            why="By time 17 there are two pairs. At 30, the friendship of 1 and 2 links them.",
        ),
        Case([[5, 0, 1], [6, 1, 2], [8, 2, 0]], 4, gives=-1, why="Person 3 never makes a friend."),
    ],
    cases=[
        Case([[0, 1, 0]], 2, gives=0, why="the earliest time"),
        Case([[MAX_TIME, 0, 1]], 2, gives=MAX_TIME, why="the latest time"),
        Case([[1, 0, 1], [2, 2, 3]], 4, gives=-1, why="everyone has a friend, in two groups"),
        Case([[1, 1, 2]], 3, gives=-1, why="person 0 is left out"),
        Case([[100, 0, 1], [9, 1, 2], [20, 0, 2]], 3, gives=20, why="times of different lengths"),
        Case(
            [[1, 0, 1], [2, 1, 2], [3, 0, 2], [4, 3, 0]],
            4,
            gives=4,
            why="a friendship between people who know each other",
        ),
        Case(
            [[time, *pair] for time, pair in enumerate(tournament(16))],
            16,
            gives=14,
            why="groups of equal size merge, round after round",
        ),
        Case(
            [[person, person, person + 1] for person in range(MAX_PEOPLE - 1)],
            MAX_PEOPLE,
            gives=MAX_PEOPLE - 2,
            why="the longest chain",
        ),
    ],
    generate=meetings,
    random_cases=200,
    max_random_size=24,
    worst=[Worst("thousands of friendships before the last person's first", one_latecomer, 4950)],
    growth=Growth("the number of logs", "n"),
    target="O(m log m + n) time and O(m + n) space, for m logs and n people",
    approaches=["brute_force", "spread_from_one", "union_find"],
    techniques={
        "spread_from_one": ["spanning tree", "heap"],
        "union_find": ["union-find", "sorting", "spanning tree"],
    },
    ordinary="union_find",
    follow_ups=[
        FollowUp(
            "What if you are asked when two given people first knew each other, many times over?",
            """Join by size without shortening paths, and note on each link the time at which it
            was made. The answer is the latest time on the way between the two, and the trees are
            only O(log n) deep.""",
        ),
        FollowUp(
            "What if friendships can also end?",
            """Union-find cannot split a group, and being connected no longer lasts. Keep the
            current friendships, and search the graph after each new one. With the whole log known
            beforehand, a union-find that can undo its joins, run over a segment tree of time, is
            faster.""",
        ),
    ],
    related={
        "number_of_connected_components_in_an_undirected_graph": "the groups at the very end",
        "min_cost_to_connect_all_points": "the sum of the links needed, where this wants the last",
        "number_of_islands_ii": "also counts the groups after each change",
    },
    hints=Hints(
        signals="""
            People fall into groups who all know each other, and as time passes the groups only
            merge. What single number would tell you that the moment has come?
        """,
        brute_force="""
            Add the friendships in order of time, and after each one search from person 0 to see
            whether everyone is reached. Each search goes over all the earlier friendships again.
        """,
        insight="""
            Start with n groups. A friendship either lies within a group or merges two, and you
            are done when one is left. Sort by time, and let union-find tell which it is.
        """,
        invariant="""
            After each log, two people have the same root just when they know each other at that
            time, and the count of groups is the number of roots.
        """,
        outline="""
            make each person a group
            for each log, in order of time:
                if x and y have different roots:
                    join the roots, and count one group fewer
                    if one group is left: answer with this time
            answer -1
        """,
        trap="""
            The logs are not sorted. Everyone may have a friend while there are still several
            groups. Join the two roots, not the two people, or part of a group is left behind.
        """,
    ),
)
