"""Sort by distance

Sort the points from nearest to farthest, and take the first k. The square root can be
left out, since a larger distance has a larger square, and whole numbers compare
exactly. This is short and often good enough, but it orders every point when no order
was asked for.

Time O(n log n), for n points: one sort.
Space O(n): for the sorted copy.
"""


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return sorted(points, key=lambda p: p[0] ** 2 + p[1] ** 2)[:k]
