"""Choose the opposite corner

Two opposite corners fix the square, so only one point has to be chosen. It must be as
far from the given point across as it is up or down, and that distance must not be 0.
The other two corners can then be looked up, not searched for.

    (x, far_y) ---- (far_x, far_y)
        |                 |
      (x, y) ------- (far_x, y)

copies holds how many points are at each place. Any copy of one corner goes with any
copy of another, so the three numbers are multiplied. A Counter gives 0 for an empty
place, and does not add it.

Time O(n) to count and O(1) to add, for n points: each place is tried once.
Space O(n): one entry for each place.
"""

from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.copies[x, y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for (far_x, far_y), far in self.copies.items():
            if abs(far_x - x) == abs(far_y - y) != 0:
                ways += far * self.copies[x, far_y] * self.copies[far_x, y]
        return ways
