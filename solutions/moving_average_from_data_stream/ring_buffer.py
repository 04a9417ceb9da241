"""Ring buffer

One value enters and one leaves, so the total can be corrected and need not be found
again. Keep size slots, and write to them in turn, going round. The slot that is due
next holds the oldest value, which is the one to subtract. The slots start at zero,
so that subtracting does no harm during the first lap.

Time O(1) a call: one slot changes.
Space O(k), for a size of k: the slots.
"""


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.slots = [0] * size
        self.count = self.total = 0

    def next(self, val: int) -> float:
        slot = self.count % len(self.slots)
        self.total += val - self.slots[slot]
        self.slots[slot] = val
        self.count += 1
        return self.total / min(self.count, len(self.slots))
