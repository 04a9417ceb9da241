"""Your answers match code that gives the newest value when the index was first set after
the snapshot. What does Python do with the position -1?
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
        return changes[low - 1][1] if changes else 0
