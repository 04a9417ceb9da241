from harness.generators.caches import busy_keys, cache_calls, crowded_cache, script
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int

KEY, VALUE = Int(0, 10**4), Int(0, 10**5)


def always_the_newest(dice: Dice, size: int) -> Args:
    """The keys that are read are the farthest from the old end of the line."""
    capacity, calls = crowded_cache(KEY, VALUE)(dice, size)
    newest = [call[1] for call in calls if call[0] == "put"][-1 - size // 2 :]
    return capacity, calls + [["get", key] for key in dice.choices(newest, k=3 * size)]


KATA = Kata(
    number=146,
    title="LRU Cache",
    difficulty="medium",
    pattern="linked list",
    statement="""
        Write the class LRUCache, which stores a value for each of up to capacity keys. When it
        needs room, it forgets the least recently used key: the one whose last use is longest
        ago.

            LRUCache(capacity)  starts empty.
            get(key)            returns the key's value, or -1 if it is not held.
            put(key, value)     stores the value, in place of any that the key had.
                                If the key is new and the cache is full, one key
                                is forgotten first.

        Every put is a use of its key, and so is a get that finds it. Aim for O(1) time for each
        call, on average.
    """,
    entry=Design(
        "LRUCache",
        Method("put", key=KEY, value=VALUE),
        Method("get", key=KEY, returns=Int()),
        capacity=Int(1, 3000),
        max_calls=2 * 10**5,
    ),
    examples=[
        Case(
            2,
            script("4=40 7=70 4 9=90 7 4"),
            gives=[None, None, None, 40, None, -1, 40],
            why="4 was read after 7 was stored, so 7 makes way for 9.",
        ),
        Case(
            2,
            script("4=40 7=70 4=41 9=90 4 7"),
            gives=[None, None, None, None, None, 41, -1],
            why="A new value for 4 needs no room, and counts as a use.",
        ),
    ],
    cases=[
        Case(1, script("0"), gives=[None, -1], why="nothing is stored yet"),
        Case(1, script("0=0 0 1=0 0 1 0=5 0 1"), why="room for one, and zeros"),
        Case(2, script("1=1 2=2 2=3 1 2"), why="the newest key is stored again while it is full"),
        Case(2, script("1=1 2=2 1=1 3=3 1 2"), why="the same value is stored again"),
        Case(2, script("1=1 2=2 3 3 4=4 1 2 3"), why="a get that finds nothing"),
        Case(3, script("1=7 2=7 3=7 2 4=7 5=7 1 2 3"), why="equal values, and a use in the middle"),
        Case(2, script("1=1 2=2 3=3 4=4 1=5 2=6 1 2 3 4"), why="all keys are forgotten and return"),
        Case(2, script("1=1 1 1 1 2=2 3=3 1 2"), why="often used, but not lately"),
        Case(3000, script("10000=100000 10000 0"), why="the top of each range"),
    ],
    generate=cache_calls(KEY, VALUE),
    random_cases=200,
    # Few calls, since list_of_keys is a reference and must pass the cases.
    worst=[
        Worst("a large cache that is kept full", always_the_newest, 3000),
        Worst("many calls on a small cache", busy_keys, 5000),
    ],
    growth=Growth("the capacity, with six times as many calls", "n"),
    target="O(1) time for each call and O(c) space, for a capacity of c",
    approaches=["list_of_keys", "ordered_dict", "map_and_linked_list"],
    techniques={
        "list_of_keys": ["hashing"],
        "ordered_dict": ["hashing"],
        "map_and_linked_list": ["hashing", "linked list"],
    },
    ordinary="map_and_linked_list",
    related={
        "lfu_cache": "counts the uses, and falls back on this order for ties",
        "design_circular_queue": "a line of fixed size that is only changed at its ends",
    },
    too_slow=["list_of_keys"],
    follow_ups=[
        FollowUp(
            "Why must the list be doubly linked?",
            """To unhook a node you must change the link of the node before it. With next links
            alone, finding that node takes a walk from the head, unless the dictionary stores
            each key's predecessor.""",
        ),
        FollowUp(
            "How would you share it between threads?",
            """Even get changes the order, so both methods need a lock. To cut the waiting,
            split the keys by hash among several caches with a lock each. The order is then
            exact only within each part.""",
        ),
        FollowUp(
            "When is this a poor rule for forgetting?",
            """On a loop over one more key than fits, each key is forgotten just before it is
            needed, and every get misses. One long scan also pushes out all the popular
            keys.""",
        ),
    ],
    hints=Hints(
        signals="""
            You need two things at once, each in O(1): to find a key, and to keep the keys in
            order of use. No single plain list or table of values does both.
        """,
        brute_force="""
            Keep the values in a dictionary, and the keys in a list from oldest to newest.
            Moving a key to the end means searching the list for it, at O(capacity) a call.
        """,
        insight="""
            A node that knows both its neighbours can leave a line in O(1). Let the dictionary
            lead straight to that node, and there is no search.
        """,
        invariant="""
            The dictionary and the line hold exactly the same keys, and the line runs from the
            least to the most recently used.
        """,
        outline="""
            get: if the key is held, move its node to the back and return its value
            put:
                if the key is held, unhook its old node
                add a node at the back, and store it under the key
                if there are too many keys, remove the front node from both
        """,
        trap="""
            A node must know its own key, or you cannot remove it from the dictionary. And a put
            on a key that is held must forget nothing.
        """,
    ),
)
