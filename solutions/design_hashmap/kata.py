from harness.generators.colliding_keys import key_pool, strided_keys
from harness.problem import (
    Args,
    Case,
    Design,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Request,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    WrittenCall,
    in_phases,
)

HIGHEST = 10**6
MOST_CALLS = 10**4
NUMBER = Int(0, HIGHEST)


def each(name: str, *keys: int) -> list[WrittenCall]:
    return [[name, key] for key in keys]


def on_few_keys(dice: Dice, size: int) -> Args:
    keys = key_pool(dice, 1 + size // 2, NUMBER)

    def put() -> WrittenCall:
        return ["put", dice.choice(keys), dice.choice((0, dice.choice(keys), *dice.ints(3, 1, 99)))]

    calls = in_phases(
        dice,
        6 * size,
        put,
        lambda: ["get", dice.choice(keys)],
        lambda: ["remove", dice.choice(keys)],
    )
    return (calls + each("get", *keys),)


def fill_change_and_ask(dice: Dice, keys: list[int]) -> Args:
    """Two calls for each key. Some are never put, some are put twice, and some are removed."""
    quarter, eighth = len(keys) // 4, len(keys) // 8
    stored = keys[quarter:]
    puts = [["put", key, dice.randint(0, HIGHEST)] for key in stored + stored[:eighth]]
    return (puts + each("remove", *dice.sample(stored, eighth)) + each("get", *keys),)


KATA = Kata(
    number=706,
    title="Design HashMap",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Write the class MyHashMap, which stores a value for each of its keys and starts empty.
        Do not use a built-in hash table, such as dict or set.

            put(key, value)  stores value for key, in place of any older value.
            get(key)         returns the value for key, or -1 if it has none.
            remove(key)      forgets key. If it is not there, nothing changes.
    """,
    entry=Design(
        "MyHashMap",
        Method("put", key=NUMBER, value=NUMBER),
        Method("get", key=NUMBER, returns=Int()),
        Method("remove", key=NUMBER),
        max_calls=MOST_CALLS,
    ),
    examples=[
        Case(
            [["put", 7, 30], ["get", 7], ["get", 30]],
            gives=[None, None, 30, -1],
            why="30 is a value, but not a key.",
        ),
        Case(
            [["put", 5, 8], ["put", 5, 6], ["get", 5], ["remove", 5], ["get", 5]],
            gives=[None, None, None, 6, None, -1],
            why="The 6 replaces the 8, which does not come back.",
        ),
    ],
    cases=[
        Case(each("get", 0, 1, HIGHEST), why="an empty map"),
        Case(
            [["put", 1, 5], ["put", 2, 6], ["put", 3, 5], ["remove", 3], *each("get", 1, 2, 3)],
            why="removing one of two keys that have the same value",
        ),
        Case(
            [["remove", 3], ["get", 3], ["put", 3, 4], ["get", 3]],
            why="removing a key that is not there",
        ),
        Case([["put", 0, 5], ["get", 0], ["remove", 0], ["get", 0]], why="the key 0"),
        Case([["put", 4, 0], ["get", 4], ["remove", 4], ["get", 4]], why="the value 0"),
        Case(
            [
                ["put", HIGHEST, HIGHEST],
                *each("get", HIGHEST, 0, HIGHEST - 1),
                ["remove", HIGHEST],
                ["get", HIGHEST],
            ],
            why="the highest key and value",
        ),
        Case([["put", 9, 1], ["remove", 9], ["put", 9, 2], ["get", 9]], why="a key comes back"),
        Case(
            [["put", 1, 5], ["put", 2, 5], ["remove", 2], *each("get", 1, 2)],
            why="two keys with one value",
        ),
        Case(
            [
                ["put", 1, 4],
                ["put", 10_001, 5],
                ["put", 20_001, 6],
                ["remove", 10_001],
                *each("get", 1, 10_001, 20_001),
            ],
            why="keys with the same last digits",
        ),
    ],
    generate=on_few_keys,
    # Few but long, as a constructor may well fill a million slots.
    random_cases=48,
    max_random_size=24,
    worst=[
        Worst(
            "thousands of scattered keys",
            lambda d, n: fill_change_and_ask(d, d.distinct(n, 0, HIGHEST)),
            4_000,
        ),
        Worst(
            "keys that are multiples of 1,000",
            lambda d, n: fill_change_and_ask(d, strided_keys(d, n, NUMBER)),
            1000,
        ),
    ],
    growth=Growth("the number of keys", "n"),
    target="O(1) time for each call on average and O(n) space, for n keys",
    approaches=["brute_force", "direct_addressing", "open_addressing", "chaining"],
    techniques={
        "direct_addressing": ["hashing"],
        "open_addressing": ["hashing"],
        "chaining": ["hashing"],
    },
    ordinary="chaining",
    requests=[
        Request(
            "built_in_table",
            ["set()", "dict()", "{}", "defaultdict()", "Counter()", "OrderedDict()"],
        )
    ],
    follow_ups=[
        FollowUp(
            "When and how should the table grow?",
            """Watch the load factor: the keys divided by the buckets. When it passes about 1,
            double the buckets and place every pair again, since the remainders change. On
            average that adds O(1) to each put.""",
        ),
        FollowUp(
            "What if the keys are strings?",
            """Turn each into a number first: for every character, multiply the total by 31 and
            add its code, modulo the number of buckets. Still store and compare the whole key,
            as different strings can give one number.""",
        ),
        FollowUp(
            "Chaining or open addressing?",
            """Chaining is simpler, removes easily and copes with a crowded table. Open
            addressing keeps everything in one array, which is kinder to the cache, but it
            needs spare slots and markers for removed keys. Python's dict uses it.""",
        ),
    ],
    related={
        "design_hashset": "the same table, with keys alone",
        "two_sum": "what such a map is good for",
    },
    hints=Hints(
        signals="""
            Of a million possible keys, at most 10,000 are in use, and each call is about just
            one. How could you avoid looking at nearly all the others?
        """,
        brute_force="""
            Keep one list of (key, value) pairs, and search it at every call. Or keep a slot for
            every possible key, which is quick but takes a million slots.
        """,
        insight="""
            Split the pairs among many short lists, by the key modulo the number of lists. Keep
            each key beside its value, so that keys in the same list can be told apart.
        """,
        invariant="""
            A key has at most one pair, which holds its latest value and is in the list that its
            remainder picks.
        """,
        outline="""
            start with about 1,000 empty buckets
            remove: delete the key's pair from its bucket, if it is there
            put: remove the key, then append the new pair to its bucket
            get: search the key's bucket, and answer -1 if it is not there
        """,
        trap="""
            A second put must replace the first, or the old value shows up again. And 0 is a
            real value, so it cannot stand for missing.
        """,
    ),
)
