from harness.generators.graphs import with_more_edges
from harness.generators.networks import counted_from_one, one_way_pairs
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Record

PEOPLE, PAIRS = 1000, 10**4
PERSON = Int(1, PEOPLE)


def nearly_a_judge(dice: Dice, size: int) -> Args:
    """A town with a judge, which one pair more or fewer often spoils."""
    n = dice.randint(2, size + 3)
    judge = dice.randrange(n)
    others = [person for person in range(n) if person != judge]
    trust = [[person, judge] for person in others]
    if dice.chance(0.3):
        trust.remove(dice.choice(trust))
    if dice.chance(0.3):
        trust.append([judge, dice.choice(others)])
    trust += [pair for pair in one_way_pairs(dice, n, dice.randint(0, 3 * n)) if judge not in pair]
    return n, counted_from_one(dice.shuffled(trust))


def large_town(dice: Dice, n: int) -> Args:
    trust = with_more_edges(dice, [[a, n - 1] for a in range(n - 1)], range(n), 9 * n)
    return n, counted_from_one(dice.shuffled(trust))


KATA = Kata(
    number=997,
    title="Find the Town Judge",
    difficulty="easy",
    pattern="graphs",
    statement="""
        A town has n people, numbered from 1 to n. Each pair [a, b] in trust says that person a
        trusts person b. There is no other trust: it is not returned or passed on unless a pair
        says so.

        A judge is a person who trusts nobody, and whom each of the other n - 1 people trusts. A
        town cannot have two.

        Return the judge's number, or -1 if the town has no judge.
    """,
    entry=Method(
        "findJudge",
        n=PERSON,
        trust=List(Record(a=PERSON, b=PERSON), 0, PAIRS, distinct=True),
        returns=Int(),
    ),
    rules=[
        Rule(
            "a and b differ, and are at most n",
            lambda n, trust: all(a != b and max(a, b) <= n for a, b in trust),
        )
    ],
    examples=[
        Case(
            4,
            [[1, 2], [3, 2], [3, 1], [4, 2]],
            gives=2,
            why="All the others trust 2, who trusts nobody.",
        ),
        Case(3, [[2, 1], [3, 1], [1, 2]], gives=-1, why="All the others trust 1, but 1 trusts 2."),
    ],
    cases=[
        Case(1, [], gives=1, why="a town of one"),
        Case(2, [], gives=-1, why="nobody trusts anybody"),
        Case(2, [[2, 1]], gives=1, why="the first person is the judge"),
        Case(2, [[2, 1], [1, 2]], gives=-1, why="two trust each other"),
        Case(3, [[3, 2], [2, 1]], gives=-1, why="a chain of trust"),
        Case(3, [[1, 2]], gives=-1, why="one person is in no pair"),
        Case(PEOPLE, [], gives=-1, why="a large town without trust"),
    ],
    generate=nearly_a_judge,
    max_random_size=20,
    worst=[Worst("a large town with a judge", large_town, PEOPLE)],
    growth=Growth("the number of people, with ten pairs for each", "n"),
    target="O(n + t) time and O(n) space, for n people and t pairs",
    approaches=["brute_force", "count_degrees", "net_score"],
    techniques={"count_degrees": ["graphs"], "net_score": ["graphs"]},
    ordinary="count_degrees",
    hints=Hints(
        signals="""
            Draw each pair as an arrow from one person to another. Both conditions on a judge
            are about the arrows at one person, and neither follows an arrow any further.
        """,
        brute_force="""
            For each person, read all the pairs to see whom they trust and who trusts them. That
            reads the list n times.
        """,
        insight="""
            No pair is repeated, so you need not know who trusts a person, only how many do. One
            pass can count the arrows into and out of everybody at once.
        """,
        invariant="""
            For each person, one count is how many people they trust and the other is how many
            trust them, among the pairs read so far.
        """,
        outline="""
            for each pair [a, b]:
                a trusts one more, and b is trusted by one more
            for each person from 1 to n:
                return them if they trust 0 and are trusted by n - 1
            return -1
        """,
        trap="""
            In a town of one there are no pairs, and that person is the judge. If your lists
            have an unused place 0, do not let it win.
        """,
    ),
    follow_ups=[
        FollowUp(
            "Why can there not be two judges?",
            "Each would have to be trusted by the other, and a judge trusts nobody.",
        ),
        FollowUp(
            'What if you can only ask "does a trust b?", and want few questions?',
            """Each answer rules somebody out: a if it is yes, and b if it is no. So n - 1
            questions leave one candidate, and about 2n more check that one.""",
        ),
    ],
    related={
        "course_schedule": "counts of incoming arrows, kept up to date",
        "minimum_height_trees": "counts of edges that say where to start",
    },
)
