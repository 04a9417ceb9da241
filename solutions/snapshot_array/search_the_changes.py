"""Binary search in each index's changes

Copies mostly repeat each other, so store only the changes. Each index has a list of
them, marked with the number of the next snapshot, which is the first that can see them.
A snapshot then only moves that number on. The marks never fall, so the changes that
snap_id saw come first, and halving finds the last of them. With none, the item was 0.

    changes (0, 7) (3, 9) (3, 4)    snapshots 0 to 2 see 7, and later ones see 4

Time O(log n), for each get after n calls: one binary search. set and snap take O(1).
Space O(n + m), for m items: a list for each, and an entry for each set.
"""

Change = tuple[int, int]


class SnapshotArray:
    def __init__(self, length: int) -> None:
        self.changes: list[list[Change]] = [[] for _ in range(length)]
        self.taken = 0

    def set(self, index: int, val: int) -> None:
        self.changes[index].append((self.taken, val))

    def snap(self) -> int:
        self.taken += 1
        return self.taken - 1

    def get(self, index: int, snap_id: int) -> int:
        changes = self.changes[index]
        low, high = 0, len(changes)
        while low < high:
            middle = (low + high) // 2
            if changes[middle][0] <= snap_id:
                low = middle + 1
            else:
                high = middle
        return changes[low - 1][1] if low else 0
