"""Try every three points

Keep a list of the points, copies included. A square has one corner straight above or
below the given point, one level with it, and one opposite. Try every stored point in
each of these three parts, and count the choices that fit. Nearly all the work is
wasted, since the choice of one corner already tells where the others must be.

Time O(n³) to count and O(1) to add, for n points: three nested loops.
Space O(n): every point is kept.
"""

from itertools import product


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for upright, level, far in product(self.points, repeat=3):
            if upright == [x, far[1]] and level == [far[0], y]:
                ways += abs(far[0] - x) == abs(far[1] - y) != 0
        return ways
