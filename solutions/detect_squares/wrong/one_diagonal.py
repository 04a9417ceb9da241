"""Your answers match code that finds squares only up and to the right, or down and to the left.
In how many directions can the opposite corner lie?
"""

from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.copies[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            far * self.copies[x, b] * self.copies[a, y]
            for (a, b), far in self.copies.items()
            if a - x == b - y != 0
        )
