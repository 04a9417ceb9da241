"""Add them up each time

Keep every value in a list. At each call, slice off the latest ones and take their
mean. A slice stops at the start of the list, so the first calls need no special
care. The waste is that nearly the same values are added up again at every call,
and that old ones are kept for ever.

Time O(k) a call, for a size of k: it adds up to k values.
Space O(n), for n calls: nothing is thrown away.
"""


class MovingAverage:
    def __init__(self, size: int) -> None:
        self.size = size
        self.values: list[int] = []

    def next(self, val: int) -> float:
        self.values.append(val)
        latest = self.values[-self.size :]
        return sum(latest) / len(latest)
