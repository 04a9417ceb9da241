from itertools import pairwise
from math import isclose
from string import ascii_lowercase

from harness.generators.graphs import path
from harness.generators.networks import acyclic
from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import DIGITS, Alphabet, Dice, Edges, Float, List, Text

MOST, HIGHEST = 20, 20
NAME = Text(
    1, 5, Alphabet("lowercase English letters and digits", ascii_lowercase + DIGITS.letters)
)
PAIRS = List(List(NAME, 2, 2), 1, MOST)
NAMES = [*"abcdefghijklmnopq", "ab", "bc", "ba", "aa", "x1", "x2", "1", "rate5"]
Pairs = list[list[str]]


def agree(equations: Pairs, values: list[float], queries: Pairs) -> bool:
    worth: dict[str, float] = {}
    waiting = list(zip(equations, values))
    while waiting:
        linked = (at for at, (pair, _) in enumerate(waiting) if worth.keys() & pair)
        (a, b), value = waiting.pop(next(linked, 0))
        worth.setdefault(b, worth.get(a, value) / value)
        if not isclose(worth.setdefault(a, worth[b] * value), worth[b] * value):
            return False
    return True


def asked(dice: Dice, worth: list[float], edges: Edges, queries: int) -> Args:
    """Equations that hold for these values. One more name is in none of them."""
    names = dice.sample(NAMES, len(worth) + 1)
    edges = dice.shuffled([dice.sample(edge, 2) for edge in edges[:MOST]])
    return (
        [[names[a], names[b]] for a, b in edges],
        [worth[a] / worth[b] for a, b in edges],
        [dice.choices(names, k=2) for _ in range(min(queries, MOST))],
    )


def quantities(dice: Dice, size: int) -> Args:
    count = dice.randint(2 + size // 2, size + 2)
    worth = dice.choices((1.0, 2.0, 2.5, 4.0, 5.0, 8.0, 10.0, 20.0), k=count)
    return asked(dice, worth, acyclic(dice, count) or [[0, 1]], size + 2)


def long_chain(dice: Dice, count: int) -> Args:
    return asked(dice, [1.25**at for at in range(count + 1)], path(range(count + 1)), MOST)


KATA = Kata(
    number=399,
    title="Evaluate Division",
    difficulty="medium",
    pattern="graphs",
    statement="""
        Some positive quantities are known only by name. For each i, equations[i] is a pair of
        names [a, b], and tells you that a / b equals values[i]. The equations never contradict
        each other. A name is one whole: "ab" has nothing to do with "a" or "b".

        For each pair [c, d] in queries, work out c / d. The answer is -1.0 if the equations do
        not settle it, or if c or d is in no equation, even when they are the same name.

        Return the answers in the order of the queries. Each may be off by up to 0.00001.
    """,
    # LeetCode allows any value above 0, and writes its values to five decimals.
    entry=Method(
        "calcEquation",
        equations=PAIRS,
        values=List(Float(0.00001, HIGHEST), 1, MOST),
        queries=PAIRS,
        returns=List(Float()),
    ),
    rules=[
        Rule(
            "there is one value for each equation",
            lambda equations, values, queries: len(equations) == len(values),
        ),
        Rule("the equations do not contradict each other", agree),
    ],
    examples=[
        Case(
            [["yard", "foot"], ["foot", "inch"]],
            [3.0, 12.0],
            [["yard", "inch"], ["inch", "inch"], ["mile", "mile"]],
            gives=[36.0, 1.0, -1.0],
            why="yard / inch is 3 times 12. No equation has mile.",
        ),
        Case(
            [["p", "q"], ["r", "s"]],
            [4.0, 5.0],
            [["q", "p"], ["p", "s"]],
            gives=[0.25, -1.0],
            why="Nothing links p with s.",
        ),
    ],
    cases=[
        Case(
            [["a", "b"]],
            [1.0],
            [["b", "a"], ["b", "b"], ["a", "z"], ["z", "a"], ["z", "z"]],
            gives=[1.0, 1.0, -1.0, -1.0, -1.0],
            why="an unknown name, asked about three times",
        ),
        Case(
            [["a", "c"], ["b", "c"]], [6.0, 3.0], [["a", "b"]], gives=[2.0], why="a shared divisor"
        ),
        Case(
            [["a", "b"], ["c", "d"], ["b", "d"]],
            [2.0, 3.0, 7.0],
            [["a", "c"], ["c", "a"]],
            why="a late equation joins two groups",
        ),
        Case([["ab", "cb"]], [2.0], [["a", "c"]], gives=[-1.0], why="names that share letters"),
        Case(
            [[a, b] for a, b in pairwise("abcde")],
            [20.0] * 4,
            [["a", "e"], ["e", "a"], ["d", "a"]],
            why="very large and very small answers",
        ),
    ],
    generate=quantities,
    max_random_size=14,
    worst=[Worst("one long chain of equations", long_chain, MOST)],
    target="O(q·e) time and O(e) space, for e equations and q queries",
    approaches=["floyd_warshall", "depth_first", "weighted_union_find"],
    techniques={
        "floyd_warshall": ["shortest paths"],
        "depth_first": ["depth-first search"],
        "weighted_union_find": ["union-find"],
    },
    ordinary="depth_first",
    hints=Hints(
        signals="""
            Each equation ties two names together, and a query may ask about two that share no
            equation. Work out such a query by hand. Which equations did you use, and how did you
            find them?
        """,
        brute_force="""
            Work out the ratio of every two names in advance, by combining known ratios through
            each name in turn. That is O(n³) for n names, however few the queries.
        """,
        insight="""
            Let a / b = v be a step from a to b that multiplies by v, and a step back that
            multiplies by 1 / v. Then c / d is the product along a route from c to d, and any
            route will do.
        """,
        invariant="""
            When the search stands at a name x, the number that it carries is c / x. A name that
            has been seen need not be tried again in this query.
        """,
        outline="""
            for each equation, store both steps with their factors
            for each query [c, d]:
                answer -1 if either name is unknown
                search from c, carrying the product of the factors
                answer the product on reaching d, or -1 if you never do
        """,
        trap="""
            Test for unknown names before you test whether c is d. Reading a missing key of a
            defaultdict makes that name look known to the next query.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if there are millions of queries?",
            """Search each group once, and store every name's group and its ratio to the group's
            first name. A query is then one comparison and one division.""",
        ),
        FollowUp(
            "How would you detect equations that contradict each other?",
            """Use the weighted union-find. When an equation's names already share a root,
            compare its value with the ratio of their weights, allowing a little for
            rounding.""",
        ),
    ],
    related={
        "course_schedule_iv": "queries that ask only whether a route exists",
        "redundant_connection": "union-find without the weights",
    },
)
