from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Acquaintances, Dice, Int

MAX_PEOPLE = 100
GRAPH = Acquaintances(2, MAX_PEOPLE)


def with_celebrity(graph: list[list[int]], celebrity: int) -> list[list[int]]:
    for person, row in enumerate(graph):
        graph[celebrity][person], row[celebrity] = 0, 1
    return graph


def party(dice: Dice, count: int, share_known: float) -> list[list[int]]:
    people = range(count)
    return [[int(a == b or dice.chance(share_known)) for b in people] for a in people]


def on_or_beside_a_celebrity(dice: Dice, size: int) -> Args:
    """Most have a celebrity, or would have but for one answer."""
    count = dice.randint(2, min(3 + size, 12))
    graph = party(dice, count, dice.choice((0.1, 0.5, 0.5, 0.9)))
    celebrity, other = dice.sample(range(count), 2)
    if dice.chance(0.85):
        with_celebrity(graph, celebrity)
        if dice.chance(0.5):
            a, b = dice.shuffled([celebrity, other])
            graph[a][b] ^= 1
    return (graph,)


def each_knows_the_next(dice: Dice, size: int) -> Args:
    return ([[int(b >= a) for b in range(size)] for a in range(size)],)


def strangers_but_for_one(dice: Dice, size: int) -> Args:
    return (with_celebrity(party(dice, size, 0), size * 2 // 3),)


def known_by_all_but_the_last(dice: Dice, size: int) -> Args:
    graph = with_celebrity(party(dice, size, 0.5), 0)
    graph[-1][0] = 0
    return (graph,)


KATA = Kata(
    number=277,
    title="Find the Celebrity",
    difficulty="medium",
    pattern="graphs",
    statement="""
        There are n people in a room, numbered from 0. A celebrity is someone whom all the
        others know, and who knows none of them. Return the celebrity's number, or -1 if there
        is none.

        You can learn who knows whom only by asking. The function knows(a, b) is supplied, and
        says whether a knows b. That says nothing about whether b knows a. There is no limit on
        the questions, but try to need no more than 3n.

        An input is written as graph, where graph[a][b] is 1 if a knows b. Everyone knows
        themselves. Your method gets only n, and never sees graph.
    """,
    entry=Method("findCelebrity", graph=GRAPH, returns=Int()),
    examples=[
        Case([[1, 0, 1], [1, 1, 1], [0, 0, 1]], gives=2, why="0 and 1 know 2, who knows neither."),
        Case(
            [[1, 0, 0], [1, 1, 0], [0, 1, 1]], gives=-1, why="0 knows nobody, but 2 doesn't know 0."
        ),
    ],
    cases=[
        Case([[1, 0], [0, 1]], gives=-1, why="two strangers"),
        Case([[1, 1], [1, 1]], gives=-1, why="two who know each other"),
        Case([[1, 0], [1, 1]], gives=0, why="the celebrity is first"),
        Case([[1, 1], [0, 1]], gives=1, why="the celebrity is last"),
        Case([[1, 0, 1], [0, 1, 1], [1, 0, 1]], gives=-1, why="known by all, but knows one"),
    ],
    generate=on_or_beside_a_celebrity,
    worst=[
        Worst(
            "a full room in which each knows all who come later", each_knows_the_next, MAX_PEOPLE
        ),
        Worst("a full room of strangers, and a celebrity", strangers_but_for_one, MAX_PEOPLE),
        Worst("a full room with nearly a celebrity", known_by_all_but_the_last, MAX_PEOPLE),
    ],
    growth=Growth("the number of people", "n"),
    target="O(n) time and O(1) space, for n people",
    approaches=["brute_force", "rule_out_then_check"],
    ordinary="rule_out_then_check",
    techniques={"rule_out_then_check": ["graphs", "greedy"]},
    related={
        "find_the_town_judge": "the same person, when all the pairs are handed to you",
        "majority_element": "one candidate that survives a single pass",
    },
    follow_ups=[
        FollowUp(
            "How many questions does it ask at most?",
            """n - 1 to find the candidate, and two for each other person to check: 3n - 3.""",
        ),
        FollowUp(
            "How could you ask fewer, if questions are costly?",
            """Do not repeat any. The first pass already showed that the candidate knows nobody
            who comes later, and that the candidate before knows this one.""",
        ),
        FollowUp(
            "Why can there not be two celebrities?",
            """Each would have to know the other, as everyone knows a celebrity. But a celebrity
            knows nobody else.""",
        ),
    ],
    hints=Hints(
        signals="""
            There are about n² pairs, and you hope to ask about only 3n. Take one question. What
            does a yes tell you about the two people, and what does a no?
        """,
        brute_force="""
            Test each person against all the others, in both directions. That is right, and can
            take O(n²) questions.
        """,
        insight="""
            Every answer rules out one of the two: a if a knows b, and otherwise b. So be greedy:
            hold one candidate, and after n - 1 questions nobody else is left.
        """,
        invariant="""
            Of the people seen so far, only the candidate can be the celebrity. That does not
            mean that the candidate is.
        """,
        outline="""
            the candidate is person 0
            for each other person:
                if the candidate knows them: they become the candidate
            for each person but the candidate:
                if the candidate knows them, or they do not know the candidate: answer -1
            answer the candidate
        """,
        trap="""
            The last check needs both directions, and everyone, earlier and later. Leave out the
            candidate, who does know themselves.
        """,
    ),
)
