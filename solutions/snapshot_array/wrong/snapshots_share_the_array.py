"""Your answers match code that lets later changes show in earlier snapshots. Does saving
a list make a new one?
"""


class SnapshotArray:
    def __init__(self, length: int) -> None:
        self.items = [0] * length
        self.copies: list[list[int]] = []

    def set(self, index: int, val: int) -> None:
        self.items[index] = val

    def snap(self) -> int:
        self.copies.append(self.items)
        return len(self.copies) - 1

    def get(self, index: int, snap_id: int) -> int:
        return self.copies[snap_id][index]
