"""A copy for each snapshot

Keep the array, and save a copy of it at each snapshot. A snapshot's number is its
position among the copies, so get is two lookups. The cost is in snap, which copies every
item even if none has changed, and in the memory that the copies fill.

Time O(m), for each snapshot of m items: all are copied.
Space O(n · m), for n calls: each may make a copy.
"""


class SnapshotArray:
    def __init__(self, length: int) -> None:
        self.items = [0] * length
        self.copies: list[list[int]] = []

    def set(self, index: int, val: int) -> None:
        self.items[index] = val

    def snap(self) -> int:
        self.copies.append(self.items.copy())
        return len(self.copies) - 1

    def get(self, index: int, snap_id: int) -> int:
        return self.copies[snap_id][index]
