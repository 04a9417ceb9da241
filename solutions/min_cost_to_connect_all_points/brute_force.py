"""Rescan for the cheapest cable

Grow one network from the first point. Some cable must join it to the rest, and the
cheapest such cable is safe: it could replace any other at no more cost. Here it is
found by measuring every pair of a point inside and a point outside, at each step
afresh.

Time O(n³), for n points: n steps, each of up to n² / 4 pairs.
Space O(n): the two lists.
"""


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        def cost(a: list[int], b: list[int]) -> int:
            return abs(a[0] - b[0]) + abs(a[1] - b[1])

        inside, outside, total = points[:1], points[1:], 0
        while outside:
            cables = ((cost(a, b), b) for a in inside for b in outside)
            price, point = min(cables)
            outside.remove(point)
            inside.append(point)
            total += price
        return total
