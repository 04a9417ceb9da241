"""Nearest shorter bar on each side

The best rectangle is exactly as tall as some bar, and reaches from it to just short of
the nearest shorter bar on each side. Find those two for every bar: before and after
hold their indices, or -1 and n if there is none. There is no need to step bar by bar.
If a neighbour is at least as tall, so is all that it reaches over, so jump to what
stopped it.

    heights    1   4   6   3   2
    before    -1   0   1   0   0
    after      5   3   3   4   5
    area       5   8   6   9   8

Time O(n), for n bars: in each direction, a bar that is jumped over is never visited
again.
Space O(n): the two lists of indices.
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        n = len(heights)
        before, after = [-1] * n, [n] * n
        for i in range(n):
            j = i - 1
            while j >= 0 and heights[j] >= heights[i]:
                j = before[j]
            before[i] = j
        for i in reversed(range(n)):
            j = i + 1
            while j < n and heights[j] >= heights[i]:
                j = after[j]
            after[i] = j
        return max(heights[i] * (after[i] - before[i] - 1) for i in range(n))
