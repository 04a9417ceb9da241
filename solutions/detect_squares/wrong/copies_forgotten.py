"""Your answers match code that remembers a place only once, however often it is added.
If one corner is stored twice, in how many ways can the three points be picked?
"""


class DetectSquares:
    def __init__(self) -> None:
        self.places: set[tuple[int, int]] = set()

    def add(self, point: list[int]) -> None:
        self.places.add((point[0], point[1]))

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            (x, b) in self.places and (a, y) in self.places
            for a, b in self.places
            if abs(a - x) == abs(b - y) != 0
        )
