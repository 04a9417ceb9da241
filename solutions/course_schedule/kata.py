from harness.generators.graphs import (
    ends_exist,
    every_pair,
    path,
    random_tree,
    renumbered,
    with_more_edges,
)
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, EdgeList, Edges, Int

COURSES, PAIRS = 2000, 5000


def some_chain(dice: Dice, pairs: Edges) -> list[int]:
    """Courses that each need the next. The pairs must have no cycle."""
    chain = list(dice.choice(pairs))
    while (onward := [b for a, b in pairs if a == chain[-1]]) and dice.chance(0.9):
        chain.append(dice.choice(onward))
    return chain


def finishable(dice: Dice, count: int) -> Edges:
    """Long chains with short cuts, or else two levels that share many prerequisites."""
    if dice.chance(0.2):
        half = count // 2
        return [[a, b] for a in range(half) for b in range(half, count) if dice.chance(0.6)]
    pairs = [pair for pair in random_tree(dice, range(count)) if dice.chance(0.85)]
    return with_more_edges(dice, pairs, range(count), dice.choice((0, 1, 2, count // 2, count)))


def one_pair_from_trouble(dice: Dice, size: int) -> Args:
    """Courses that can be finished, and then, half of the time, one pair too many."""
    count = dice.randint(2 + size // 2, size + 3)
    pairs = finishable(dice, count)
    if pairs and dice.chance(0.47):
        chain = max((some_chain(dice, pairs) for _ in range(3)), key=len)
        pairs.append([chain[-1], chain[0]])
    elif dice.chance(0.06):
        pairs.append([dice.randrange(count)] * 2)
    if dice.chance(0.5):
        pairs = [pair[::-1] for pair in pairs]
    return renumbered(dice, count, pairs)


def braid(dice: Dice, count: int) -> Args:
    """Each course needs the two before it, so the chains multiply in both directions."""
    return count, [[a, a - gap] for a in range(count) for gap in (1, 2) if gap <= a]


def late_cycle(dice: Dice, count: int) -> Args:
    """The last three courses need each other, and only the very last pair shows it."""
    sound, tail = range(max(1, count - 3)), range(count)[-3:]
    more = min(2 * count, PAIRS - count + 1)
    pairs = with_more_edges(dice, random_tree(dice, sound), sound, more)
    return count, renumbered(dice, len(sound), pairs)[1] + path([*tail, tail[0]])


KATA = Kata(
    number=207,
    title="Course Schedule",
    difficulty="medium",
    pattern="graphs",
    statement="""
        A school offers numCourses courses, numbered from 0, and you take them one at a time.
        Each pair [a, b] in prerequisites is a condition: course a may be started only once
        course b is finished. A pair may name the same course twice, and then that course
        can never be started.

        Return True if some order lets you finish every course, and False if none does.
    """,
    entry=Method(
        "canFinish",
        numCourses=Int(1, COURSES),
        prerequisites=EdgeList(COURSES, PAIRS),
        returns=Bool(),
    ),
    rules=[Rule("both courses of each pair are less than numCourses", ends_exist)],
    examples=[
        Case(4, [[0, 2], [3, 2], [1, 0], [1, 3]], gives=True, why="Take 2, 0, 3 and then 1."),
        Case(
            4,
            [[1, 3], [3, 2], [2, 1]],
            gives=False,
            why="You can take course 0, but each of the others waits for another.",
        ),
    ],
    cases=[
        Case(1, [], gives=True, why="one course"),
        Case(COURSES, [], gives=True, why="no conditions"),
        Case(1, [[0, 0]], gives=False, why="the only course needs itself"),
        Case(3, [[1, 0], [2, 2]], gives=False, why="the last course needs itself"),
        Case(2, [[0, 1]], gives=True, why="a course needs one with a higher number"),
        Case(3, [[1, 2], [2, 1]], gives=False, why="two courses need each other"),
        Case(3, [[2, 1], [1, 0], [2, 0]], gives=True, why="a course is needed in two ways"),
        Case(
            4, [[1, 0], [1, 2], [2, 1], [1, 3]], gives=False, why="one of three needs is circular"
        ),
        Case(4, [[2, 0], [2, 1], [3, 0], [3, 1]], gives=True, why="two share two prerequisites"),
        Case(13, [[1, 12], [11, 2], [2, 1]], gives=True, why="pairs with the same digits"),
        Case(13, [[1, 12], [11, 2], [2, 11]], gives=False, why="the same digits, and a circle"),
        Case(COURSES, [[COURSES - 1] * 2], gives=False, why="the highest course needs itself"),
    ],
    generate=one_pair_from_trouble,
    worst=[
        Worst("courses that each need the two before them", braid, 1000),
        Worst("one long chain of courses", lambda d, n: renumbered(d, n, path(range(n))), COURSES),
        Worst(
            "thousands of courses that each need one other",
            lambda d, n: (n, path([*range(n), 0])),
            COURSES,
        ),
        Worst("thousands of random conditions", late_cycle, COURSES),
        Worst(
            "a condition between every two courses",
            lambda d, n: renumbered(d, n, every_pair(range(n))),
            100,
        ),
    ],
    growth=Growth("the number of courses, with two conditions for each", "n"),
    target="O(n + p) time and O(n + p) space, for n courses and p pairs",
    approaches=["brute_force", "depth_first", "take_what_is_ready"],
    techniques={
        "depth_first": ["depth-first search"],
        "take_what_is_ready": ["topological sort", "breadth-first search"],
    },
    follow_ups=[
        FollowUp(
            "How would you return an order that works?",
            """List the courses as Kahn's algorithm takes them. With depth-first search, list
            each course when it is done, which is after all its prerequisites.""",
        ),
        FollowUp(
            "If you may take any number of courses at once, how few terms are needed?",
            """Run Kahn's algorithm in rounds: take all that is ready, and keep what that frees
            for the next round. The number of rounds is the number of courses in the longest
            chain.""",
        ),
        FollowUp(
            "How would you show the courses that form a cycle?",
            """In the depth-first search, keep the current path in a list. When you meet a
            course that is on it, the list from that course onwards is a cycle.""",
        ),
    ],
    related={
        "alien_dictionary": "the same ordering, but you must work out the pairs",
        "graph_valid_tree": "cycles where the edges have no direction",
    },
    ordinary="take_what_is_ready",
    hints=Hints(
        signals="""
            Each pair says "this before that", and you need only a yes or a no. Look at the
            second example, and ask what it is about its pairs that leaves you stuck.
        """,
        brute_force="""
            From each course, follow every chain of prerequisites and see if one comes back.
            Chains split and meet again, so there can be exponentially many.
        """,
        insight="""
            Taking a course that waits for nothing can never hurt: it only frees others. So
            keep taking such courses, and see whether you run out of them too early. With
            the pairs as the arrows of a graph, this is a topological sort.
        """,
        invariant="""
            Each course's counter is the number of its prerequisites that you have not taken.
            The ready list holds just the untaken courses whose counter is 0.
        """,
        outline="""
            for each course, count its prerequisites and list the courses that need it
            the courses with a count of 0 are ready
            while a course is ready:
                take it, and lower the count of each course that needs it
                those that reach 0 become ready
            answer whether you took them all
        """,
        trap="""
            Meeting a course twice is not a cycle: two courses may share a prerequisite. And a
            cycle can sit in a corner that course 0 has nothing to do with.
        """,
    ),
)
