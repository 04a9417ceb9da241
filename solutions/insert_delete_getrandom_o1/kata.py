from collections.abc import Iterator

from harness.problem import (
    Allowed,
    Args,
    Case,
    EquallyLikely,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    RandomDesign,
    Rule,
    Worst,
)
from harness.shapes import Bool, Dice, Int, WrittenCall, in_phases

MAX_CALLS = 2 * 10**5
# LeetCode states no such bound, but its tests are mild: it accepts a copy or a search of all the
# numbers in each call. With the bound, such code passes here too, and is told that it is slow.
MAX_HELD_IN_ALL = 10**8
VALUE = Int()
GET: WrittenCall = ["getRandom"]


def members_after_each(calls: list[WrittenCall]) -> Iterator[set[int]]:
    members: set[int] = set()
    for call in calls:
        if call[0] == "insert":
            members.add(call[1])
        elif call[0] == "remove":
            members.discard(call[1])
        yield members


def any_member(calls: list[WrittenCall]) -> Iterator[Allowed | None]:
    for call, members in zip(calls, members_after_each(calls)):
        yield EquallyLikely(members) if call == GET else None


def without_empty_draws(calls: list[WrittenCall]) -> list[WrittenCall]:
    return [call for call, held in zip(calls, members_after_each(calls)) if held or call != GET]


def inserts(*values: int) -> list[WrittenCall]:
    return [["insert", value] for value in values]


def removes(*values: int) -> list[WrittenCall]:
    return [["remove", value] for value in values]


def mixed_calls(dice: Dice, size: int) -> Args:
    values = [VALUE.random(dice, size) for _ in range(size + 1)]
    calls = in_phases(
        dice,
        dice.randint(size, 4 * size),
        lambda: ["insert", dice.choice(values)],
        lambda: ["insert", dice.choice(values)],
        lambda: ["remove", dice.choice(values)],
        lambda: GET,
    )
    return (without_empty_draws([*calls, GET]) or inserts(values[0]),)


def filled_and_drained(dice: Dice, size: int) -> Args:
    values = dice.distinct(size, VALUE.low, VALUE.high)
    calls = inserts(*values)
    for value in dice.sample(values, size - 1):
        calls += ["remove", value], GET
    return (calls + [GET] * (size // 10),)


KATA = Kata(
    number=380,
    title="Insert Delete GetRandom O(1)",
    difficulty="medium",
    pattern="hashing",
    statement="""
        Write the class RandomizedSet: a collection of different numbers, empty at first,
        that can name one of them at random.

            insert(val)  adds val. It returns True, or False if val was already there.
            remove(val)  takes val out. It returns True, or False if val was not there.
            getRandom()  returns one of the numbers, and leaves it there.

        At each getRandom, every number must have the same chance, whatever came before.
        The judge calls it many times over, and counts. Aim for O(1) time on average in
        every method.
    """,
    entry=RandomDesign(
        "RandomizedSet",
        Method("insert", val=VALUE, returns=Bool()),
        Method("remove", val=VALUE, returns=Bool()),
        Method("getRandom", returns=Int()),
        allows=any_member,
        draws=5000,
        max_calls=MAX_CALLS,
    ),
    rules=[
        Rule(
            "there is no call of getRandom while it is empty",
            lambda calls: len(without_empty_draws(calls)) == len(calls),
        ),
        Rule(
            f"over all calls, the count of numbers held adds up to at most {MAX_HELD_IN_ALL:,}",
            lambda calls: sum(map(len, members_after_each(calls))) <= MAX_HELD_IN_ALL,
        ),
    ],
    examples=[
        Case(
            [*inserts(8, 3, 8), GET],
            gives=[None, True, True, False, 3],
            why="8 is held only once, so getRandom gives 8 or 3, each half of the time.",
        ),
        Case(
            [*inserts(5, 6), *removes(5, 7), GET],
            gives=[None, True, True, True, False, 6],
            why="7 was never there, and only 6 is left.",
        ),
    ],
    cases=[
        Case([*removes(0), *inserts(0), *removes(0, 0), *inserts(0), GET], why="in and out again"),
        Case([*inserts(1, 2, 3), *removes(3), *inserts(3, 4), GET], why="the newest is removed"),
        Case([*inserts(1, 2, 3, 4), *removes(1, 4, 3), GET], why="the oldest, then the newest"),
        Case([*inserts(1, 2, 3, 4, 5, 6), *removes(2, 3), GET], why="two neighbours are gone"),
        Case([*inserts(VALUE.low, -1, 0, VALUE.high), GET], why="both bounds"),
        Case([*inserts(*range(20)), *removes(*range(0, 20, 3)), GET], why="many to choose from"),
    ],
    generate=mixed_calls,
    random_cases=200,
    worst=[Worst("many numbers, which are then removed but for one", filled_and_drained, 8000)],
    time_limit=10,
    growth=Growth("the count of numbers inserted", "n"),
    target="O(1) time on average for each call and O(n) space, for n numbers held",
    approaches=["brute_force", "gaps", "swap_with_last"],
    ordinary="swap_with_last",
    techniques={"gaps": ["hashing"], "swap_with_last": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What if a number may be held several times, and its chance goes by its count?",
            """Keep every copy in the list, and map each number to the set of its positions.
            To remove a copy, take any position from that set, and fill it from the end as
            before. Take care when the last item is a copy of the same number.""",
        ),
        FollowUp(
            "Why is the time O(1) only on average?",
            """Now and then the list or the dictionary outgrows its memory and is copied,
            which is spread over the calls that filled it. Keys that collide can also slow a
            lookup.""",
        ),
    ],
    related={
        "lru_cache": "two structures again, each making up for what the other cannot do",
        "random_pick_with_weight": "a random choice in which the chances differ",
        "design_hashset": "the same collection, without the random choice",
    },
    hints=Hints(
        signals="""
            Two things must both be quick: finding a given number, and getting the k-th number
            for a random k. Nothing says which order the numbers must be kept in.
        """,
        brute_force="""
            In a plain list, a random choice is one step, but insert and remove must search.
            A set finds a number at once, but has no k-th item until you copy it to a list.
        """,
        insight="""
            Use both: a list, and a hash map from each number to its position there. A list
            is quick to shorten only at its end, and any number may be moved.
        """,
        invariant="""
            The list holds each number once, with no gaps, and values[position[v]] is v for
            every number v.
        """,
        outline="""
            insert:     if val is new, note its position and append it
            remove:     if val is there:
                            copy the last number into val's place
                            note that number's new position
                            drop the last place, and forget val
            getRandom:  the number at a random position
        """,
        trap="""
            The number to remove may itself be the last one. Check that your steps, in their
            order, still forget it. And position 0 is a position, though Python counts it
            as false.
        """,
    ),
)
