"""Quickselect

Take the distance of a random point as the pivot, and split the points into nearer, tied
and farther. If the nearer group has k or more, the answer lies within it. Otherwise
take all of it, then the tied points, and look for the rest among the farther ones.
Unlike a sort, this goes on with only one group, which on average is a fixed share
smaller.

Time O(n) on average, for n points: the groups shrink geometrically. Very unlucky pivots
make it O(n²).
Space O(n): for the groups.
"""

from random import choice


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        def squared(point: list[int]) -> int:
            return point[0] ** 2 + point[1] ** 2

        taken: list[list[int]] = []
        while len(taken) < k:
            pivot = squared(choice(points))
            nearer = [p for p in points if squared(p) < pivot]
            if len(taken) + len(nearer) >= k:
                points = nearer
            else:
                taken += nearer + [p for p in points if squared(p) == pivot]
                points = [p for p in points if squared(p) > pivot]
        return taken[:k]
