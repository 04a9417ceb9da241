"""The same search, with bisect

Keep each index's snapshot numbers and values in two lists, so that bisect_right can
search the numbers alone and never compares values. Both lists open with an entry for
the 0 that the item starts as, so the search always finds one. Of several changes with
the same number it finds the last, which is the one that the snapshot saw. An index gets
its lists only when it is first used, so the length of the array costs nothing.

Time O(log n), for each get after n calls: one binary search. set and snap take O(1).
Space O(n): an entry for each set, and one for each index that is used.
"""

from bisect import bisect_right
from collections import defaultdict


class SnapshotArray:
    def __init__(self, length: int) -> None:
        self.snap_ids: dict[int, list[int]] = defaultdict(lambda: [0])
        self.values: dict[int, list[int]] = defaultdict(lambda: [0])
        self.taken = 0

    def set(self, index: int, val: int) -> None:
        self.snap_ids[index].append(self.taken)
        self.values[index].append(val)

    def snap(self) -> int:
        self.taken += 1
        return self.taken - 1

    def get(self, index: int, snap_id: int) -> int:
        after = bisect_right(self.snap_ids[index], snap_id)
        return self.values[index][after - 1]
