"""Try every stretch of bars

A rectangle covers the bars from some first to some last, and can be as tall as the
shortest of them. Fix the first bar and move the last one to the right, keeping the
shortest height so far. That tries every candidate, though most of them could plainly be
made wider at no loss of height.

Time O(n²), for n bars: every pair of ends.
Space O(1): a few numbers.
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        for first in range(len(heights)):
            shortest = heights[first]
            for last in range(first, len(heights)):
                shortest = min(shortest, heights[last])
                best = max(best, shortest * (last - first + 1))
        return best
