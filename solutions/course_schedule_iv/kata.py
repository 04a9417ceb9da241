from harness.generators.graphs import every_pair, path, renumbered
from harness.generators.networks import acyclic, braid, one_way_pairs
from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Edge, EdgeList, Edges, Int, List

COURSES, QUERIES = 100, 10**4


def has_no_cycle(count: int, pairs: Edges, queries: Edges) -> bool:
    while pairs:
        waiting = {b for a, b in pairs}
        left = [[a, b] for a, b in pairs if a in waiting]
        if len(left) == len(pairs):
            return False
        pairs = left
    return True


def with_queries(dice: Dice, count: int, pairs: Edges, asked: int) -> Args:
    queries = one_way_pairs(dice, count, asked)
    return *renumbered(dice, count, pairs), [*queries, list(queries[0])]


def curriculum(dice: Dice, size: int) -> Args:
    count = dice.randint(2 + size // 2, size + 3)
    return with_queries(dice, count, acyclic(dice, count), 3 * count)


KATA = Kata(
    number=1462,
    title="Course Schedule IV",
    difficulty="medium",
    pattern="graphs",
    statement="""
        There are numCourses courses, numbered from 0. Each pair [a, b] in prerequisites says
        that course a must be taken before course b. This carries along a chain: if a must come
        before b, and b before c, then a must come before c. No course has to come before
        itself.

        For each pair [u, v] in queries, say whether course u must be taken before course v.
        Return the answers in a list, in the order of the queries.
    """,
    entry=Method(
        "checkIfPrerequisite",
        numCourses=Int(2, COURSES),
        prerequisites=EdgeList(COURSES, COURSES * (COURSES - 1) // 2),
        queries=List(Edge(COURSES), 1, QUERIES),
        returns=List(Bool()),
    ),
    rules=[
        Rule(
            "the two courses of a pair or query differ, and are less than numCourses",
            lambda n, pairs, queries: all(a != b and max(a, b) < n for a, b in pairs + queries),
        ),
        Rule("prerequisites has no cycle", has_no_cycle),
    ],
    examples=[
        Case(
            4,
            [[2, 0], [0, 3]],
            [[2, 3], [3, 2], [1, 3]],
            gives=[True, False, False],
            why="2 comes before 3 by way of 0. Course 1 can be taken at any time.",
        ),
        Case(
            3,
            [[0, 1], [0, 2]],
            [[1, 2], [0, 2]],
            gives=[False, True],
            why="Sharing a prerequisite does not put 1 and 2 in order.",
        ),
    ],
    cases=[
        Case(2, [], [[0, 1]], gives=[False], why="no conditions"),
        Case(
            2, [[0, 1]], [[0, 1], [1, 0], [0, 1]], gives=[True, False, True], why="a repeated query"
        ),
        Case(
            5, [[3, 4], [0, 1], [2, 3], [1, 2]], [[0, 4]], gives=[True], why="a chain out of order"
        ),
        Case(4, [[0, 2], [1, 2], [2, 3]], [[0, 3], [1, 3], [0, 1]], why="two chains that meet"),
        Case(
            13, [[1, 12]], [[1, 12], [11, 2]], gives=[True, False], why="pairs with the same digits"
        ),
    ],
    generate=curriculum,
    random_cases=200,
    max_random_size=16,
    worst=[
        Worst(
            "courses that each come before two others",
            lambda d, n: with_queries(d, n, braid(n), 20 * n),
            COURSES,
        ),
        Worst(
            "one long chain and thousands of queries",
            lambda d, n: with_queries(d, n, path(range(n)), QUERIES - 1),
            COURSES,
        ),
        Worst(
            "a condition between every two courses",
            lambda d, n: with_queries(d, n, every_pair(range(n)), 3 * n),
            COURSES,
        ),
    ],
    target="O(n·(n + p) + q) time and O(n²) space, for n courses, p pairs and q queries",
    approaches=["search_each_query", "floyd_warshall", "topological_sets"],
    techniques={
        "search_each_query": ["depth-first search"],
        "floyd_warshall": ["shortest paths"],
        "topological_sets": ["topological sort"],
    },
    ordinary="topological_sets",
    hints=Hints(
        signals="""
            A query asks whether a chain of arrows leads from one course to another. There are
            only 100 courses but up to 10,000 queries, so work that is done once for all of them
            can pay.
        """,
        brute_force="""
            For each query, search from u and see whether you get to v. Queries that start at
            the same course repeat the same search.
        """,
        insight="""
            What comes before a course is its direct prerequisites, plus all that comes before
            each of them. If you handle the courses in an order in which they could be taken,
            those sets are ready when you need them.
        """,
        invariant="""
            When a course leaves the queue, all its prerequisites have left before it, so its
            set of earlier courses is complete.
        """,
        outline="""
            queue the courses that wait for nothing
            while the queue is not empty:
                take a course
                for each course that directly follows it:
                    add the course, and its whole set, to the follower's set
                    queue the follower if it now waits for nothing
            answer each query by whether u is in v's set
        """,
        trap="""
            Here [a, b] means that a comes first. Standing earlier in one valid order is not
            enough: two courses may have nothing to do with each other.
        """,
    ),
    follow_ups=[
        FollowUp(
            "How could you make the sets smaller and quicker?",
            """Keep each as an integer, with bit i set if course i is in it. Merging two sets is
            then one OR, which handles many courses in each machine step.""",
        ),
        FollowUp(
            "What if a new pair [a, b] is added between queries?",
            """Add a, and all that comes before a, to the set of b and of every course that has
            b in its set. That is O(n²), with no new search.""",
        ),
    ],
    related={
        "course_schedule_ii": "the order that this hands its sets along",
        "evaluate_division": "queries about chains that carry a number",
    },
)
