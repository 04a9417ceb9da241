"""Divide and conquer

The best rectangle lies to the left of the middle bar, lies to its right, or includes
it. Recursion finds the first two. For the third, start with the middle bar and widen by
one bar at a time, always towards the taller neighbour. The height then drops only when
both sides force it to, so each height is measured at its full width.

Time O(n log n), for n bars: each of about log n levels of halving visits every bar.
Space O(n): the copied halves.
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        if not heights:
            return 0
        n, middle = len(heights), len(heights) // 2
        best = max(
            self.largestRectangleArea(heights[:middle]),
            self.largestRectangleArea(heights[middle + 1 :]),
            heights[middle],
        )
        left, right, height = middle - 1, middle + 1, heights[middle]
        for width in range(2, n + 1):
            if right == n or (left >= 0 and heights[left] > heights[right]):
                bar, left = heights[left], left - 1
            else:
                bar, right = heights[right], right + 1
            height = min(height, bar)
            best = max(best, height * width)
        return best
