from functools import partial
from itertools import pairwise
from string import ascii_lowercase
from typing import Any

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, Int, Text

LATEST = 10**7
WORD = Text(
    1, 100, Alphabet("lowercase English letters and digits", ascii_lowercase + "0123456789")
)
TIME = Int(1, LATEST)


def sets_move_forward(calls: list[list[Any]]) -> bool:
    return all(a < b for a, b in pairwise(call[3] for call in calls if call[0] == "set"))


def history(dice: Dice, size: int) -> Args:
    """Values come in no order, and questions fall before, on, between and after them."""
    keys = [WORD.random(dice, 3) for _ in range(dice.randint(1, 3))]
    calls: list[list[Any]] = []
    now = dice.randint(0, 9)
    for _ in range(dice.randint(size, 3 * size)):
        now += dice.randint(1, 3)
        calls.append(["set", dice.choice(keys), dice.text(2, "abz09"), now])
        for _ in range(dice.choice((0, 1, 1, 2))):
            calls.append(["get", dice.choice(keys), dice.randint(1, now + 3)])
    return (calls,)


def one_key(dice: Dice, size: int, looking_back: int) -> Args:
    sets = [["set", "k", f"v{step % 997}", 2 * step] for step in range(1, size + 1)]
    times = dice.ints(size, max(1, 2 * size - looking_back), 2 * size + 1)
    return ([*sets, *(["get", "k", time] for time in times)],)


def many_keys(dice: Dice, size: int) -> Args:
    sets = [["set", f"k{time}", f"v{time}", time] for time in range(1, size + 1)]
    return ([*sets, *(["get", f"k{time}", time + 1] for time in dice.ints(size, 1, size + 1))],)


KATA = Kata(
    number=981,
    title="Time Based Key-Value Store",
    difficulty="medium",
    pattern="binary search",
    statement="""
        Write the class TimeMap, a store that remembers every value that a key has had, and when
        it got it. It starts empty.

            set(key, value, timestamp)  gives key this value from that time on.
            get(key, timestamp)         returns the value that key had at that time.

        So get looks among the sets so far for that key, and takes the latest one whose time is
        at or before timestamp. If there is none, it returns "".

        Each set has a later time than all the sets before it. A get may ask about any time.
    """,
    entry=Design(
        "TimeMap",
        Method("set", key=WORD, value=WORD, timestamp=TIME),
        Method("get", key=WORD, timestamp=TIME, returns=Text()),
        max_calls=2 * 10**5,
    ),
    rules=[Rule("the timestamps of the calls of set strictly rise", sets_move_forward)],
    examples=[
        Case(
            [
                ["set", "sky", "red", 3],
                ["set", "sky", "blue", 8],
                ["get", "sky", 7],
                ["get", "sky", 8],
            ],
            gives=[None, None, None, "red", "blue"],
            why="It is red from time 3 to 7, and blue from 8 on.",
        ),
        Case(
            [["set", "sea", "calm", 5], ["get", "sea", 4], ["get", "sky", 9]],
            gives=[None, None, "", ""],
            why="sea had no value yet at time 4, and sky never had one.",
        ),
    ],
    cases=[
        Case([["get", "a", 1]], gives=[None, ""], why="an empty store"),
        Case([["set", "a", "0", 1], ["get", "a", 1]], why="the earliest time"),
        Case([["get", "a", 5], ["set", "a", "x", 2], ["get", "a", 5]], why="a changed answer"),
        Case([["set", "a1", "x", 1], ["get", "a", 11]], why="a key that ends in a digit"),
        Case([["set", "a", "z" * 100, 2], ["get", "a", 2]], why="the longest value"),
        Case(
            [
                ["set", "a", "x", LATEST - 2],
                ["set", "a", "y", LATEST],
                ["get", "a", LATEST - 1],
                ["get", "a", LATEST],
            ],
            why="the latest time",
        ),
    ],
    generate=history,
    worst=[
        Worst(
            "questions about any time in a long history",
            partial(one_key, looking_back=LATEST),
            3000,
        ),
        Worst(
            "questions about the end of a long history", partial(one_key, looking_back=9), 25_000
        ),
        Worst("thousands of keys", many_keys, 2000),
    ],
    growth=Growth("the number of sets, and of gets", "n"),
    target="O(1) time to set, O(log n) time to get and O(n) space, for n sets",
    approaches=["brute_force", "search_the_history", "with_bisect"],
    techniques={
        "search_the_history": ["binary search", "hashing"],
        "with_bisect": ["binary search"],
    },
    follow_ups=[
        FollowUp(
            "What if sets can arrive out of order?",
            """Appending no longer keeps a history sorted. Insert at the right place, which
            takes O(n) in a list, or keep each history in a balanced search tree, where both
            calls take O(log n).""",
        ),
        FollowUp(
            "What if no get looks back more than a day?",
            """For each key, keep the entries of the last day and the newest one before them,
            which was still in force when the day began. Drop the rest in batches, so that each
            entry is moved only a few times.""",
        ),
    ],
    related={
        "search_insert_position": "finds the place next to the entry wanted here",
        "design_twitter": "also keeps one history for each key",
    },
    ordinary="search_the_history",
    hints=Hints(
        signals="""
            Keys never affect each other, and a get wants the nearest earlier time, not an exact
            one. Notice the promise about the times of the sets. What does it give you for free?
        """,
        brute_force="""
            Keep a list of (time, value) for each key, and read through it at every get. With
            100,000 entries and as many gets, that is billions of steps.
        """,
        insight="""
            Times only rise, so appending keeps each key's list sorted. The entries that are
            early enough all come first, and you want the last of them. Halve the list to find
            it.
        """,
        invariant="""
            In the key's list, all entries before low are at or before the time asked for. All
            from high on are after it.
        """,
        outline="""
            set: append (timestamp, value) to the key's list
            get:
                halve the key's list to find its first entry after timestamp
                if no entry comes before that one: answer ""
                otherwise: answer with the value just before it
        """,
        trap="""
            An entry at exactly the time asked for counts. And if every entry is too late,
            stepping back gives index -1, which Python quietly reads as the newest entry.
        """,
    ),
)
