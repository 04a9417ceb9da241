from harness.generators.graphs import ends_exist, every_pair, path, renumbered
from harness.generators.networks import acyclic, braid, has_no_repeats
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, EdgeList, Int, List

COURSES = 2000


def fault_in_order(args: Args, expected: list[int], got: list[int]) -> str | None:
    count, pairs = args
    if not expected:
        return "No order meets every condition, so the answer is []." if got else None
    if not got:
        return "There is an order that meets every condition."
    if sorted(got) != list(range(count)):
        return f"The order must have each course from 0 to {count - 1} exactly once."
    place = {course: at for at, course in enumerate(got)}
    for course, needed in pairs:
        if place[course] < place[needed]:
            return f"Course {course} comes before course {needed}, which it needs."
    return None


def curriculum(dice: Dice, size: int) -> Args:
    count = dice.randint(2 + size // 2, size + 3)
    pairs = acyclic(dice, count)
    if dice.chance(0.5):
        a, b = sorted(dice.distinct(2, 0, count - 1))
        pairs.append([b, a])
    return renumbered(dice, count, dice.choice((pairs, [pair[::-1] for pair in pairs])))


KATA = Kata(
    number=210,
    title="Course Schedule II",
    difficulty="medium",
    pattern="graphs",
    statement="""
        You must take numCourses courses, numbered from 0, one after another. Each pair [a, b]
        in prerequisites says that course b must be taken before course a.

        Return a list of all the courses in an order that meets every such condition. If several
        orders do, return any of them. If none does, return an empty list.
    """,
    entry=Method(
        "findOrder",
        numCourses=Int(1, COURSES),
        prerequisites=EdgeList(COURSES, COURSES * (COURSES - 1)),
        returns=List(Int()),
        checker=fault_in_order,
    ),
    rules=[
        Rule(
            "the two courses of a pair differ, and are less than numCourses",
            lambda n, pairs: ends_exist(n, pairs) and has_no_repeats(pairs),
        )
    ],
    examples=[
        Case(
            4,
            [[0, 2], [3, 2], [1, 0]],
            gives=[2, 0, 3, 1],
            why="[2, 3, 0, 1] and [2, 0, 1, 3] are right too.",
        ),
        Case(3, [[1, 2], [2, 1]], gives=[], why="Courses 1 and 2 each wait for the other."),
    ],
    cases=[
        Case(1, [], gives=[0], why="one course"),
        Case(3, [], why="no conditions"),
        Case(3, [[0, 1]], why="a course that is in no pair"),
        Case(3, [[2, 1], [1, 0], [2, 0]], gives=[0, 1, 2], why="a course is needed in two ways"),
        Case(4, [[1, 0], [1, 3], [2, 1], [3, 2]], gives=[], why="a circle behind a free course"),
        Case(5, [[4, 0], [1, 0], [2, 1], [3, 2], [4, 3]], why="a short way and a long way"),
    ],
    generate=curriculum,
    worst=[
        Worst("one long chain of courses", lambda d, n: renumbered(d, n, path(range(n))), COURSES),
        Worst("courses that each need the two after them", lambda d, n: (n, braid(n)), 60),
        Worst("one long circle of courses", lambda d, n: (n, path([*range(n), 0])), COURSES),
        Worst(
            "a condition between every two courses",
            lambda d, n: renumbered(d, n, every_pair(range(n))),
            60,
        ),
    ],
    growth=Growth("the number of courses, with one condition for each", "n"),
    target="O(n + p) time and O(n + p) space, for n courses and p pairs",
    approaches=["brute_force", "depth_first", "kahn"],
    techniques={
        "depth_first": ["topological sort", "depth-first search"],
        "kahn": ["topological sort", "breadth-first search"],
    },
    ordinary="kahn",
    hints=Hints(
        signals="""
            Every course must come after all that it needs, and there may be many right
            orders or none. Ask which courses could stand first.
        """,
        brute_force="""
            Again and again, read all the pairs to find the courses whose prerequisites are in
            your list already, and add them. A long chain needs a reading for each course.
        """,
        insight="""
            Taking a course changes things only for the courses that need it. Keep a count
            of what each course still waits for, and lower just those counts. This is Kahn's
            topological sort.
        """,
        invariant="""
            The list so far breaks no condition, and the queue holds exactly the courses outside
            it that wait for nothing.
        """,
        outline="""
            count each course's prerequisites, and list the courses that it unlocks
            queue the courses whose count is 0
            while the queue is not empty:
                move a course from the queue to the order
                lower the counts of those that it unlocks, and queue any that reach 0
            return the order if it has every course, and otherwise []
        """,
        trap="""
            In [a, b] it is b that comes first. Courses in no pair belong in the order too, and
            an order that stops part way must not be returned.
        """,
    ),
    follow_ups=[
        FollowUp(
            "How can you tell whether the order is the only one?",
            """It is the only one if the queue never holds two courses at once. Whenever it
            does, either of them could come next.""",
        ),
        FollowUp(
            "What if you want the order that is smallest, compared number by number?",
            """Replace the queue with a min-heap, so that you always take the lowest course that
            is ready. The time becomes O(n log n + p).""",
        ),
    ],
    related={
        "course_schedule": "only whether an order exists",
        "build_a_matrix_with_conditions": "two such orders at once",
        "alien_dictionary": "an order whose pairs you must first work out",
    },
)
