"""Your answers match code that answers 0 unless the index was set just before that very
snapshot. What becomes of an item that is left alone?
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
        return changes[low - 1][1] if low and changes[low - 1][0] == snap_id else 0
