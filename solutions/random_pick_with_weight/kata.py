from collections.abc import Iterator
from itertools import repeat

from harness.problem import (
    Allowed,
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    RandomDesign,
    Rule,
    Weighted,
    Worst,
)
from harness.shapes import Dice, Int, List, WrittenCall

MAX_LENGTH, MAX_WEIGHT, MAX_CALLS = 10**4, 10**5, 10**4
# LeetCode states no such bound, but it accepts a pass over the weights for each pick. With the
# bound, such code passes here too, on any machine, and is told that it is slow.
MAX_PLAYERS_TIMES_PICKS = 10**7
WEIGHTS = List(Int(1, MAX_WEIGHT), 1, MAX_LENGTH)
PICK: WrittenCall = ["pickIndex"]


def by_weight(w: list[int], calls: list[WrittenCall]) -> Iterator[Allowed]:
    return repeat(Weighted(dict(enumerate(w))), len(calls))


def few_picks(dice: Dice, size: int) -> Args:
    return WEIGHTS.random(dice, size), [PICK] * dice.randint(1, 3)


def many_picks(dice: Dice, size: int) -> Args:
    return dice.ints(size, 1, MAX_WEIGHT), [PICK] * size


KATA = Kata(
    number=528,
    title="Random Pick with Weight",
    difficulty="medium",
    pattern="prefix sums",
    statement="""
        A raffle has several players, and player i holds w[i] tickets. Write the class
        Solution, which draws a winner.

            Solution(w)  takes the counts of tickets.
            pickIndex()  returns the index of a player, at random.

        Each pick must give i with the chance w[i] / sum(w), whatever came before. The judge
        calls it many times over, and counts.
    """,
    entry=RandomDesign(
        "Solution",
        Method("pickIndex", returns=Int()),
        allows=by_weight,
        draws=9000,
        max_calls=MAX_CALLS,
        w=WEIGHTS,
    ),
    rules=[
        Rule(
            f"len(w) * the number of picks is at most {MAX_PLAYERS_TIMES_PICKS:,}",
            lambda w, calls: len(w) * len(calls) <= MAX_PLAYERS_TIMES_PICKS,
        )
    ],
    examples=[
        Case(
            [2, 5, 3],
            [PICK] * 4,
            gives=[None, 1, 2, 1, 0],
            why="Any index is a legal answer. In the long run 20% are 0, 50% are 1 and 30% are 2.",
        ),
        Case([7], [PICK], gives=[None, 0], why="A lone player always wins."),
    ],
    cases=[
        Case([1, 1], [PICK], why="one ticket each"),
        Case([4, 1], [PICK], why="the last player has one ticket"),
        Case([1, 4], [PICK], why="the first player has one ticket"),
        Case([3, 1, 3, 1, 3], [PICK], why="equal weights apart"),
        Case([1, MAX_WEIGHT, 1], [PICK], why="one player has nearly all"),
        Case([MAX_WEIGHT, 30_000, 70_000], [PICK], why="large weights"),
        Case([1] * 120, [PICK], why="every share is under a hundredth"),
        Case([*[1] * 60, 1000], [PICK], why="many tiny shares beside a large one"),
    ],
    generate=few_picks,
    random_cases=150,
    worst=[Worst("thousands of picks among thousands of players", many_picks, 3000)],
    time_limit=10,
    growth=Growth("the count of players, and of picks", "n"),
    target="O(log n) time for each pick and O(n) space, for n players",
    approaches=["brute_force", "running_totals", "alias_table"],
    ordinary="running_totals",
    techniques={"running_totals": ["prefix sums", "binary search"], "alias_table": ["math"]},
    follow_ups=[
        FollowUp(
            "What if the weights change between picks?",
            """One change spoils every later total. A Fenwick tree holds the same totals in
            blocks, so that a change and a pick each take O(log n).""",
        ),
        FollowUp(
            "What if the weights come as a stream, and you need only one pick?",
            """Keep the total so far and one winner. Each new player takes over with the chance
            weight / total. That needs O(1) space.""",
        ),
        FollowUp(
            "How would you test it?",
            """Feed it every possible random number in turn, and count: index i must come exactly
            w[i] times. Failing that, draw many times and allow a few standard deviations.""",
        ),
    ],
    related={
        "search_insert_position": "the same search for the first item that is large enough",
        "insert_delete_getrandom_o1": "equal chances, in a collection that changes",
    },
    hints=Hints(
        signals="""
            The weights are given once and never change, and there are many picks. A random
            generator gives you only equal chances. What is there in this story that has them?
        """,
        brute_force="""
            Number the tickets, and draw one. A list with an entry for each ticket could have a
            billion entries. Walking along the players until you reach that ticket needs no
            list, but takes O(n) for each pick.
        """,
        insight="""
            Each player's tickets are one stretch of numbers, and the prefix sums of w say where
            the stretches end. They only rise, so binary search can find the right one.
        """,
        invariant="""
            With tickets numbered from 1, player i holds those above totals[i - 1], up to and
            including totals[i].
        """,
        outline="""
            at the start:  totals = the running totals of w
            pickIndex:     ticket = a random whole number from 1 to the last total
                           return the first index whose total is at least ticket
        """,
        trap="""
            Tickets from 1 go with "at least", and tickets from 0 with "more than". Try
            w = [1, 1] by hand: there must be exactly two tickets, and one for each player.
        """,
    ),
)
