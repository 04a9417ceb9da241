"""Prefix and suffix maximums

The level above a bar is the lower of the tallest bars on its two sides, itself
included. The tallest so far changes by at most one bar at each step, so one pass from
each end finds all the walls without scanning again.

    height   3  0  1  4  1  2
    left     3  3  3  4  4  4
    right    4  4  4  4  2  2
    water    0  3  2  0  1  0

Time O(n), for n bars: three passes.
Space O(n): the two lists of walls.
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        n = len(height)
        left, right = height[:], height[:]
        for i in range(1, n):
            left[i] = max(left[i - 1], height[i])
        for i in reversed(range(n - 1)):
            right[i] = max(right[i + 1], height[i])
        return sum(min(left[i], right[i]) - height[i] for i in range(n))
