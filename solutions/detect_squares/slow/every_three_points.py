"""Each count tries every three points as corners, though one would fix the square."""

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
