"""Your answers match code that remembers only one point for each distance.
What happens to [2, 1] when [-1, 2] is stored?
"""


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        point_at = {x * x + y * y: [x, y] for x, y in points}
        distances = sorted(x * x + y * y for x, y in points)
        return [point_at[distance] for distance in distances[:k]]
