from collections import Counter

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, WrittenCall

MAX_CALLS = MAX_LENGTH = 5 * 10**4
# LeetCode states no such bound, but it has accepted code that copies a dict of the changes at each
# snapshot, or that walks back to the last change. With the bound, these pass with a slow note.
MAX_PRODUCT = 6 * 10**6
INDEX = Int(0, MAX_LENGTH - 1)
VALUE = Int(0, 10**9)
SNAP: WrittenCall = ["snap"]


def indices_exist(length: int, calls: list[WrittenCall]) -> bool:
    return all(call[1] < length for call in calls if call != SNAP)


def snapshots_exist(length: int, calls: list[WrittenCall]) -> bool:
    taken = 0
    for call in calls:
        taken += call == SNAP
        if call[0] == "get" and call[2] >= taken:
            return False
    return True


def has_small_products(length: int, calls: list[WrittenCall]) -> bool:
    count = Counter(call[0] for call in calls)
    _, second, first = sorted((count["set"], count["snap"], count["get"]))
    return first * second <= MAX_PRODUCT


def edits(dice: Dice, size: int) -> Args:
    """A few indices change never, once or often between snapshots, and are read at any of them."""
    length = dice.randint(1, size + 1)
    indices = dice.ints(1 + size // 3, 0, length - 1)
    calls: list[WrittenCall] = []

    def reads(taken: int, count: int) -> list[WrittenCall]:
        return [["get", dice.choice(indices), dice.randrange(taken)] for _ in range(count)]

    snapshots = dice.randint(1, size + 1)
    for taken in range(snapshots + 1):
        for _ in range(dice.choice((0, 0, 1, 1, 2, 3))):
            calls.append(["set", dice.choice(indices), VALUE.random(dice, size + 3)])
        calls += reads(taken, dice.randint(0, 1) if taken else 0)
        calls += [SNAP] if taken < snapshots else reads(taken, dice.randint(1, size))
    return length, calls


def one_busy_index(dice: Dice, size: int) -> Args:
    rounds = max(1, size // 3)
    calls = [call for value in dice.ints(rounds, 0, 999) for call in (["set", 0, value], SNAP)]
    return 1, calls + [["get", 0, snap_id] for snap_id in dice.ints(rounds, 0, rounds - 1)]


def few_changes(dice: Dice, size: int) -> Args:
    """A long array, of which a part is set once before a long run of snapshots."""
    snapshots = max(1, 3 * size // 4)
    indices = dice.distinct(max(1, min(size // 8, MAX_PRODUCT // snapshots)), 0, size - 1)
    sets = [["set", index, index + 1] for index in indices]
    gets = [["get", index, dice.randrange(snapshots)] for index in indices]
    return size, sets + [SNAP] * snapshots + gets


KATA = Kata(
    number=1146,
    title="Snapshot Array",
    difficulty="medium",
    pattern="binary search",
    statement="""
        Write the class SnapshotArray: an array that can be frozen at any moment, and later read
        as it was then.

            SnapshotArray(length)  starts with this many items, all 0.
            set(index, val)        changes the item at index to val.
            snap()                 takes a snapshot of the array, and returns its
                                   number: 0 for the first, then 1, and so on.
            get(index, snap_id)    returns the item that was at index when
                                   snapshot snap_id was taken.

        A snapshot leaves the array as it is, and later changes leave the snapshot as it is.
    """,
    entry=Design(
        "SnapshotArray",
        Method("set", index=INDEX, val=VALUE),
        Method("snap", returns=Int()),
        Method("get", index=INDEX, snap_id=Int(0, MAX_CALLS - 1), returns=Int()),
        length=Int(1, MAX_LENGTH),
        max_calls=MAX_CALLS,
    ),
    rules=[
        Rule("index < length", indices_exist),
        Rule("get asks only about snapshots that have been taken", snapshots_exist),
        Rule(
            f"the numbers of calls to any two methods multiply to at most {MAX_PRODUCT:,}",
            has_small_products,
        ),
    ],
    examples=[
        Case(
            2,
            [["set", 1, 7], SNAP, ["set", 1, 4], SNAP, ["get", 1, 0], ["get", 1, 1]],
            gives=[None, None, 0, None, 1, 7, 4],
            why="Snapshot 0 is [0, 7], and snapshot 1 is [0, 4].",
        ),
        Case(
            4,
            [SNAP, ["set", 2, 9], ["set", 2, 3], SNAP, SNAP, ["get", 2, 0], ["get", 2, 2]],
            gives=[None, 0, None, None, 1, 2, 0, 3],
            why="No snapshot saw the 9. The 3 is still there at snapshot 2.",
        ),
    ],
    cases=[
        Case(1, [SNAP, ["get", 0, 0]], gives=[None, 0, 0], why="nothing is ever set"),
        Case(1, [SNAP, ["set", 0, 5], ["get", 0, 0]], why="a change after the last snapshot"),
        Case(1, [["set", 0, 5], SNAP, ["set", 0, 0], SNAP, ["get", 0, 1]], why="set back to 0"),
        Case(2, [["set", 0, 5], SNAP, ["get", 1, 0]], why="only another index is set"),
        Case(
            1,
            [["set", 0, 5], SNAP, ["set", 0, 6], ["set", 0, 5], SNAP, ["get", 0, 1]],
            why="a change that is undone before the snapshot",
        ),
        Case(
            12,
            [["set", 1, 4], ["set", 11, 6], *[SNAP] * 12, ["get", 1, 11], ["get", 11, 1]],
            why="indices and snapshots with two digits",
        ),
        Case(
            MAX_LENGTH,
            [["set", INDEX.high, VALUE.high], SNAP, ["get", INDEX.high, 0], ["get", 0, 0]],
            why="the largest value at the last index",
        ),
    ],
    generate=edits,
    random_cases=200,
    max_random_size=24,
    worst=[
        Worst("one item that changes thousands of times", one_busy_index, 7200),
        Worst("thousands of snapshots of a long array", few_changes, 30_000),
    ],
    growth=Growth("the number of calls", "n"),
    target=(
        "O(log n) time to get, O(1) time to set or snap and O(n + m) space, for n calls and m items"
    ),
    approaches=["brute_force", "search_the_changes", "with_bisect"],
    techniques={
        "search_the_changes": ["binary search"],
        "with_bisect": ["binary search", "hashing"],
    },
    ordinary="search_the_changes",
    follow_ups=[
        FollowUp(
            "What if snapshots older than some number are never read again?",
            """For each index, keep the last change at or before that number, and all later ones.
            Trim a history when its index is next set, so that no call visits every index.""",
        ),
        FollowUp(
            "What if you could go back to a snapshot and carry on from there?",
            """Versions then branch, so one sorted history no longer fits. Keep the items in the
            leaves of a balanced tree. A set copies only the path to its leaf and shares the rest,
            and a snapshot is just a root. Both set and get take O(log length).""",
        ),
    ],
    related={
        "time_based_key_value_store": "the same look back, with the times given to you",
        "search_insert_position": "finds the place next to the entry wanted here",
    },
    hints=Hints(
        signals="""
            The array may have 50,000 items and as many snapshots, but there are no more than
            50,000 changes in all. How much can one snapshot differ from the one before?
        """,
        brute_force="""
            Copy the array at each snapshot. That may store billions of numbers, nearly all of
            them the same as in the copy before.
        """,
        insight="""
            Store changes, not copies: for each index, a list of (snapshot number, value). The
            numbers never fall, so the list is sorted, and a binary search finds the last change
            that a given snapshot saw.
        """,
        invariant="""
            Each change carries the number of the first snapshot to come after it. In the search,
            the changes before low were seen by snap_id, and those from high on were not.
        """,
        outline="""
            set: append (snapshots taken so far, val) to the list for index
            snap: count one more snapshot, and answer with the count before
            get:
                halve the list for index, to find its first change after snap_id
                if no change comes before that one: answer 0
                otherwise: answer with the value just before it
        """,
        trap="""
            An index may be set several times between two snapshots, and the last time wins,
            whichever value is larger. With no change early enough, position −1 would give you
            the newest one.
        """,
    ),
)
