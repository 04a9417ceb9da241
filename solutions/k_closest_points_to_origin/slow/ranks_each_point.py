"""It measures every point again to find the rank of each one."""


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        def squared(point: list[int]) -> int:
            return point[0] ** 2 + point[1] ** 2

        return [
            point
            for point in points
            if sum(squared(other) <= squared(point) for other in points) <= k
        ]
