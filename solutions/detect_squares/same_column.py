"""Group the points by column

Looking for the opposite corner goes through every place, though few are on a diagonal.
Group the points by x instead, and choose the corner in the given point's own column.
The gap between the two is the length of a side. The square then lies to the left or to
the right, and either way its last two corners are known. As before, the numbers of
copies at the three corners are multiplied.

Time O(k) to count and O(1) to add, for k places in the point's column: each gives two
squares to look up. k is at most 1,001, however many points there are.
Space O(n), for n points: one entry for each place.
"""

from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for other_y, copies in self.columns[x].items():
            if other_y == y:
                continue
            side = abs(other_y - y)
            for other_x in (x - side, x + side):
                if column := self.columns.get(other_x):
                    ways += copies * column[y] * column[other_y]
        return ways
