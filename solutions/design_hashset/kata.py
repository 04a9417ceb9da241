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
    Bool,
    Dice,
    Int,
    WrittenCall,
    in_phases,
)

HIGHEST = 10**6
MOST_CALLS = 10**4
KEY = Int(0, HIGHEST)


def each(name: str, *keys: int) -> list[WrittenCall]:
    return [[name, key] for key in keys]


def on_few_keys(dice: Dice, size: int) -> Args:
    keys = key_pool(dice, 1 + size // 2, KEY)
    calls = in_phases(
        dice,
        6 * size,
        lambda: ["add", dice.choice(keys)],
        lambda: ["remove", dice.choice(keys)],
        lambda: ["contains", dice.choice(keys)],
    )
    return (calls + each("contains", *keys),)


def fill_thin_and_ask(keys: list[int]) -> Args:
    """Two calls for each key. A quarter are never added, and a quarter are removed again."""
    quarter = len(keys) // 4
    return (
        each("add", *keys[quarter:])
        + each("remove", *keys[quarter : 2 * quarter])
        + each("contains", *keys),
    )


KATA = Kata(
    number=705,
    title="Design HashSet",
    difficulty="easy",
    pattern="hashing",
    statement="""
        Write the class MyHashSet, which holds a set of whole numbers and starts empty. Do not
        use a built-in hash table, such as set or dict.

            add(key)       puts key in. If it is there already, nothing changes.
            remove(key)    takes key out. If it is not there, nothing changes.
            contains(key)  returns whether key is there.
    """,
    entry=Design(
        "MyHashSet",
        Method("add", key=KEY),
        Method("remove", key=KEY),
        Method("contains", key=KEY, returns=Bool()),
        max_calls=MOST_CALLS,
    ),
    examples=[
        Case([["add", 7], ["contains", 7], ["contains", 40]], gives=[None, None, True, False]),
        Case(
            [["add", 5], ["add", 5], ["remove", 5], ["contains", 5]],
            gives=[None, None, None, None, False],
            why="A set holds a key only once, so one remove is enough.",
        ),
    ],
    cases=[
        Case(each("contains", 0, 1, HIGHEST), why="an empty set"),
        Case(
            [["remove", 3], ["contains", 3], ["add", 3], ["contains", 3]],
            why="removing a key that is not there",
        ),
        Case([["add", 0], ["contains", 0], ["remove", 0], ["contains", 0]], why="the key 0"),
        Case(
            [
                ["add", HIGHEST],
                *each("contains", HIGHEST, 0, HIGHEST - 1),
                ["remove", HIGHEST],
                ["contains", HIGHEST],
            ],
            why="the highest key",
        ),
        Case([["add", 9], ["remove", 9], ["add", 9], ["contains", 9]], why="a key comes back"),
        Case(
            [
                *each("add", 1, 10_001, 20_001),
                ["remove", 10_001],
                *each("contains", 1, 10_001, 20_001),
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
            lambda d, n: fill_thin_and_ask(d.distinct(n, 0, HIGHEST)),
            MOST_CALLS // 2,
        ),
        Worst(
            "keys that are multiples of 1,000",
            lambda d, n: fill_thin_and_ask(strided_keys(d, n, KEY)),
            1000,
        ),
    ],
    growth=Growth("the number of keys", "n"),
    target="O(1) time for each call on average and O(n) space, for n keys",
    approaches=["brute_force", "direct_addressing", "bit_set", "chaining"],
    techniques={"direct_addressing": ["hashing"], "bit_set": ["bits"], "chaining": ["hashing"]},
    ordinary="chaining",
    requests=[
        Request(
            "built_in_table",
            ["set()", "dict()", "{}", "defaultdict()", "Counter()", "OrderedDict()"],
        )
    ],
    follow_ups=[
        FollowUp(
            "What if you do not know how many keys will come?",
            """Count them. When there are more keys than buckets, make twice as many buckets
            and place every key again. That is rare enough to cost O(1) for each add on
            average.""",
        ),
        FollowUp(
            "What if someone picks keys that all collide?",
            """Each call then takes O(n). Choose the hash function at random when the set is
            made, so that they cannot aim. Or keep each bucket as a balanced search tree, which
            caps a call at O(log n).""",
        ),
    ],
    related={
        "design_hashmap": "the same table, with a value beside each key",
        "contains_duplicate": "what such a set is good for",
    },
    hints=Hints(
        signals="""
            A list can jump to any index at once, but searching it is slow. There are a million
            possible keys, and at most 10,000 are ever stored. Could a key tell you where to
            look?
        """,
        brute_force="""
            Keep all the keys in one list, and search it at every call. Or keep a flag for every
            possible key, which is quick but takes a million slots.
        """,
        insight="""
            Keep many short lists, called buckets, and let the key modulo their number pick one.
            Only that bucket ever has to be searched.
        """,
        invariant="""
            Each key of the set is stored exactly once, in the bucket that its remainder picks.
        """,
        outline="""
            start with about 1,000 empty buckets
            add: if the key's bucket lacks it, append it
            remove: if the key's bucket has it, take it out
            contains: say whether the key's bucket has it
        """,
        trap="""
            Different keys can share a bucket, so store the keys themselves and not a flag.
            Adding a key twice must not store it twice. Both 0 and 1,000,000 are legal keys.
        """,
    ),
)
