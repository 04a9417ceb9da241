"""Your answers match code that prefers the larger of two items that are equally far from
x. Which of 2 and 6 should be chosen for x = 4?
"""


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        ranked = sorted(arr, key=lambda value: (abs(value - x), -value))
        return sorted(ranked[:k])
