"""Your answers match code that takes the first of several changes between two snapshots.
Which of them does the snapshot see?
"""

Change = tuple[int, int]


class SnapshotArray:
    def __init__(self, length: int) -> None:
        self.changes: list[list[Change]] = [[] for _ in range(length)]
        self.taken = 0

    def set(self, index: int, val: int) -> None:
        changes = self.changes[index]
        if not changes or changes[-1][0] != self.taken:
            changes.append((self.taken, val))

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
