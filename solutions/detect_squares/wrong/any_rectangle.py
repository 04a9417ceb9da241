"""Your answers match code that counts rectangles as well as squares.
Where do you compare the width with the height?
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
            if a != x and b != y
        )
