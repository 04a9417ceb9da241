"""Your answers match code that stops a rectangle at a bar of the same height. What is the
largest area in [4, 4, 4]?
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        n = len(heights)
        before, after = [-1] * n, [n] * n
        for i in range(n):
            j = i - 1
            while j >= 0 and heights[j] > heights[i]:
                j = before[j]
            before[i] = j
        for i in reversed(range(n)):
            j = i + 1
            while j < n and heights[j] > heights[i]:
                j = after[j]
            after[i] = j
        return max(heights[i] * (after[i] - before[i] - 1) for i in range(n))
