from harness.generators.caches import busy_keys, cache_calls, crowded_cache, script
from harness.problem import Case, Design, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int

KEY, VALUE = Int(0, 10**5), Int(0, 10**9)


KATA = Kata(
    number=460,
    title="LFU Cache",
    difficulty="hard",
    pattern="linked list",
    statement="""
        Write the class LFUCache, which stores a value for each of up to capacity keys. When it
        needs room, it forgets the least frequently used key: the one with the fewest uses. If
        several tie, it forgets the one whose last use is longest ago.

            LFUCache(capacity)  starts empty.
            get(key)            returns the key's value, or -1 if it is not held.
            put(key, value)     stores the value, in place of any that the key had.
                                If the key is new and the cache is full, one key
                                is forgotten first.

        Every put is a use of its key, and so is a get that finds it. A forgotten key loses its
        uses: if it is stored again, that is its first. Aim for O(1) time for each call, on
        average.
    """,
    entry=Design(
        "LFUCache",
        Method("put", key=KEY, value=VALUE),
        Method("get", key=KEY, returns=Int()),
        capacity=Int(1, 10**4),
        max_calls=2 * 10**5,
    ),
    examples=[
        Case(
            2,
            script("4=40 4 7=70 9=90 7 4"),
            gives=[None, None, 40, None, None, -1, 40],
            why="4 has two uses and 7 has one, so 7 makes way for 9.",
        ),
        Case(
            2,
            script("4=40 7=70 7 4=41 9=90 7 4"),
            gives=[None, None, None, 70, None, None, -1, 41],
            why="4 and 7 have two uses each, and the last use of 7 is longer ago.",
        ),
    ],
    cases=[
        Case(1, script("0"), gives=[None, -1], why="nothing is stored yet"),
        Case(1, script("0=0 0 0 1=0 0 1 0=5 0 1"), why="room for one, and zeros"),
        Case(2, script("1=1 2=2 2=3 1 2"), why="a key is stored again while it is full"),
        Case(2, script("1=1 2=2 1=1 3=3 1 2"), why="the same value is stored again"),
        Case(2, script("1=1 2=2 1 1 2 2 3=3 4=4 1 2 3 4"), why="a new key among well-used ones"),
        Case(2, script("1=1 1 1 2=2 2 2 3=3 1=4 2 4=4 1 2 3 4"), why="a forgotten key returns"),
        Case(2, script("3 3 1=1 1 3=3 2=2 1 3"), why="gets that find nothing are not uses"),
        Case(2, script("1=1 " + "1 " * 300 + "2=2 " + "2 " * 299 + "3=3 1 2"), why="high counts"),
        Case(10**4, script("100000=1000000000 100000 0"), why="the top of each range"),
    ],
    generate=cache_calls(KEY, VALUE),
    random_cases=200,
    worst=[
        Worst("a large cache that is kept full", crowded_cache(KEY, VALUE), 10**4),
        Worst("many calls on a small cache", busy_keys, 5000),
    ],
    growth=Growth("the capacity, with three times as many calls", "n"),
    target="O(1) time for each call and O(c) space, for a capacity of c",
    approaches=["brute_force", "lazy_heap", "line_for_each_count", "linked_lines"],
    techniques={
        "lazy_heap": ["heap"],
        "line_for_each_count": ["hashing"],
        "linked_lines": ["linked list", "hashing"],
    },
    ordinary="line_for_each_count",
    related={"lru_cache": "the order that breaks the ties, on its own"},
    follow_ups=[
        FollowUp(
            "What if keys can also be deleted?",
            """The lowest count could then jump by any amount. Link the non-empty lines
            themselves into a doubly linked list, in order of count. The lowest is always first,
            and a key moves only to the neighbouring line, so all is still O(1).""",
        ),
        FollowUp(
            "What is the weakness of this rule in practice?",
            """A key that was popular long ago keeps its count and never leaves, while new keys
            push each other out. Real caches let the counts fade, for instance by halving them
            all from time to time.""",
        ),
    ],
    hints=Hints(
        signals="""
            The keys are ranked in two ways, by count and then by time, yet each call should
            take O(1). Notice how little a count can change in one call.
        """,
        brute_force="""
            Store each key's count and the time of its last use. To make room, look through all
            the keys for the least pair. That is O(capacity) for each new key.
        """,
        insight="""
            Keep a separate line of keys for each count, oldest first. A use moves a key to the
            back of the next line up, and the key to forget is at the front of the lowest line.
        """,
        invariant="""
            Each key is in just the line for its count, each line is in order of last use, and
            lowest is the least count that any key has.
        """,
        outline="""
            use(key):
                move it from its line to the back of the next
                if that emptied the lowest line, raise lowest by 1
            put of a new key:
                if the cache is full, forget the front key of the lowest line
                add the key to line 1, and set lowest to 1
        """,
        trap="""
            Make room before you add the new key, or with its one use it may be the key that
            goes. And a put on a key that is held adds to its count.
        """,
    ),
)
