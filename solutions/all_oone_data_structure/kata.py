from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from harness.problem import (
    Allowed,
    AnyOf,
    Args,
    Case,
    ChoiceDesign,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Rule,
    Worst,
)
from harness.shapes import LOWERCASE, Dice, Text, WrittenCall, in_phases

MAX_CALLS = 5 * 10**4
# LeetCode states no such bound, but its tests are mild: it accepts a look at every key in each
# call. With the bound, such code passes here too, and is told that it is slow.
MAX_HELD_IN_ALL = 4 * 10**7
KEY = Text(1, 10, LOWERCASE)
MAX: WrittenCall = ["getMaxKey"]
MIN: WrittenCall = ["getMinKey"]


def any_that_ties(calls: list[WrittenCall]) -> Iterator[Allowed | None]:
    counts = Counter[str]()
    keys_at = defaultdict[int, set[str]](set)
    for name, *given in calls:
        if not given:
            extreme = max if name == "getMaxKey" else min
            yield AnyOf(keys_at[extreme(keys_at)] if keys_at else [""])
            continue
        (key,) = given
        keys_at[counts[key]].discard(key)
        if not keys_at[counts[key]]:
            del keys_at[counts[key]]
        counts[key] += 1 if name == "inc" else -1
        if counts[key]:
            keys_at[counts[key]].add(key)
        yield None


def without_absent_keys(calls: list[WrittenCall]) -> list[WrittenCall]:
    kept, counts = [], Counter[str]()
    for call in calls:
        if call[0] != "dec" or counts[call[1]]:
            kept.append(call)
            if call[1:]:
                counts[call[1]] += 1 if call[0] == "inc" else -1
    return kept


def holds_few_keys(calls: list[WrittenCall]) -> bool:
    held_in_all, counts = 0, Counter[str]()
    for name, *given in calls:
        for key in given:
            counts[key] += 1 if name == "inc" else -1
            if not counts[key]:
                del counts[key]
        held_in_all += len(counts)
    return held_in_all <= MAX_HELD_IN_ALL


def incs(keys: str) -> list[WrittenCall]:
    return [["inc", key] for key in keys.split()]


def decs(keys: str) -> list[WrittenCall]:
    return [["dec", key] for key in keys.split()]


def mixed_calls(dice: Dice, size: int) -> Args:
    keys = [KEY.random(dice, 2) for _ in range(dice.randint(2, 3 + size // 3))]
    changes = in_phases(
        dice,
        dice.randint(size, 5 * size),
        lambda: ["inc", dice.choice(keys)],
        lambda: ["inc", dice.choice(keys)],
        lambda: ["dec", dice.choice(keys)],
    )
    calls, share = [], dice.choice((0, 0.3, 1))
    for change in without_absent_keys(changes):
        calls += [change, *(query for query in (MAX, MIN) if dice.chance(share))]
    return ([*calls, MAX, MIN],)


def many_keys(dice: Dice, size: int) -> Args:
    """All the keys tie at each question, so a copy of the tied keys is as slow as a scan."""
    words = ["".join(letters) for letters in product("abcdefghijklm", repeat=4)]
    keys = dice.sample(words, max(1, size // 2))
    calls: list[WrittenCall] = [["inc", key] for key in keys]
    for key in keys[: size // 12]:
        calls += ["dec", key], MAX, MIN, ["inc", key], MAX, MIN
    return (calls,)


def counts_far_apart(dice: Dice, size: int) -> Args:
    """The smallest count jumps a long way each time that the rare key goes."""
    rare = [*incs("rare"), MIN, *decs("rare"), MIN]
    return (incs("common") * (size // 2) + rare * (size // 8),)


KATA = Kata(
    number=432,
    title="All O`one Data Structure",
    difficulty="hard",
    pattern="linked list",
    statement="""
        Write the class AllOne, which keeps a count for each of some strings, called keys,
        and can name a most and a least counted one. It holds no keys at first.

            inc(key)     adds 1 to the key's count. A new key gets the count 1.
            dec(key)     takes 1 off the key's count. At 0, the key is no longer held.
            getMaxKey()  returns a key with the largest count.
            getMinKey()  returns a key with the smallest count.

        Where several keys tie, any of them will do. With no keys, the last two return "".
        Aim for O(1) time on average in every method.
    """,
    entry=ChoiceDesign(
        "AllOne",
        Method("inc", key=KEY),
        Method("dec", key=KEY),
        Method("getMaxKey", returns=Text()),
        Method("getMinKey", returns=Text()),
        allows=any_that_ties,
        max_calls=MAX_CALLS,
    ),
    rules=[
        Rule(
            "dec is called only with a key that is held",
            lambda calls: len(without_absent_keys(calls)) == len(calls),
        ),
        Rule(
            f"over all calls, the count of keys held adds up to at most {MAX_HELD_IN_ALL:,}",
            holds_few_keys,
        ),
    ],
    examples=[
        Case(
            [*incs("fig plum plum"), MAX, MIN, *decs("fig"), MIN],
            gives=[None, None, None, None, "plum", "fig", None, "plum"],
            why="Once fig is gone, plum has both the largest count and the smallest.",
        ),
        Case(
            [MAX, *incs("oak elm"), MIN],
            gives=[None, "", None, None, "oak"],
            why='At the end the two keys tie, so "elm" is right too.',
        ),
    ],
    cases=[
        Case([*incs("a"), *decs("a"), MAX, MIN, *incs("b"), MAX, MIN], why="emptied and refilled"),
        Case([*incs("a a a b b b b b c"), *decs("c"), MIN, MAX], why="the smallest count jumps"),
        Case([*incs("a a a b"), MIN, *incs("b"), MIN, *incs("b b"), MIN, MAX], why="overtaking"),
        Case([*incs("a a a a b b"), *decs("a"), MAX, *decs("a a"), MAX, MIN], why="falling behind"),
        Case([*incs("a a b"), *decs("b"), *incs("b"), MIN, MAX], why="a key comes back"),
        Case([*incs("a " * 10 + "b " * 9), MAX, MIN], why="a count of two digits"),
    ],
    generate=mixed_calls,
    worst=[
        Worst("thousands of keys, and many questions", many_keys, 10_000),
        Worst("one common key, and a rare one that comes and goes", counts_far_apart, 8000),
    ],
    time_limit=10,
    growth=Growth("the number of calls", "n"),
    target="O(1) time on average for each call and O(n) space, for n keys held",
    approaches=["brute_force", "lazy_heaps", "linked_buckets"],
    ordinary="linked_buckets",
    techniques={"lazy_heaps": ["heap", "hashing"], "linked_buckets": ["linked list", "hashing"]},
    follow_ups=[
        FollowUp(
            "Why is a dictionary from counts to keys, with the two extremes noted, not enough?",
            """When the last key with the count 1 is removed, the next smallest count may be
            anything. Only a link to the next bucket finds it without a search.""",
        ),
        FollowUp(
            "What if a count could change by any amount?",
            """A key could then pass many buckets at once, and O(1) is out of reach: you could
            sort with it. Heaps or a balanced tree give O(log n).""",
        ),
    ],
    related={
        "lfu_cache": "keys grouped by count too, where only the smallest count is needed",
        "lru_cache": "a simpler chain of nodes, each found through a dictionary",
    },
    hints=Hints(
        signals="""
            Both extremes must be ready at all times, even just after the key at one of them
            has gone. But a count only ever changes by 1. How far can a key move in the ranking
            of the different counts?
        """,
        brute_force="""
            Keep a dictionary of counts, and look through it for each question. That takes
            O(n), though almost nothing has changed since the last one.
        """,
        insight="""
            Put keys with equal counts in one bucket, and keep the buckets in order in a doubly
            linked list. A key only moves to the bucket next door, or to a new one made there.
        """,
        invariant="""
            The buckets' counts rise along the list, no bucket is empty, and a dictionary
            leads from each key to its bucket.
        """,
        outline="""
            inc:  here = the key's bucket, or the head if it is new
                  if the next bucket's count is not here's + 1: link in one that is
                  move the key there, and unlink here if it is now empty
            dec:  the same towards the head, but at count 0 forget the key
            getMinKey, getMaxKey:  any key of the first bucket, or of the last
        """,
        trap="""
            The next bucket need not have the next count. Unlink a bucket as soon as it is
            empty, and only after you have used its links.
        """,
    ),
)
