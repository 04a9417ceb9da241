"""Your answers match code that counts the copies of two corners, but not of the opposite one.
Does your loop meet that corner once for each copy, or once in all?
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
            self.copies[x, b] * self.copies[a, y]
            for a, b in self.copies
            if abs(a - x) == abs(b - y) != 0
        )
