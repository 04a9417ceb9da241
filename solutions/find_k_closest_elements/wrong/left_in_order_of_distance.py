"""Your answers match code that returns the right items, but with the nearest first. In
which order does the statement want them?
"""


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        ranked = sorted(arr, key=lambda value: (abs(value - x), value))
        return ranked[:k]
