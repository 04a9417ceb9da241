"""Your answers match code that measures distance as the steps across plus the steps up.
In a straight line, is [3, 3] or [0, 5] nearer?
"""


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return sorted(points, key=lambda p: abs(p[0]) + abs(p[1]))[:k]
