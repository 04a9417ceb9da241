"""Your answers match code that starts each rectangle at its own bar. In [5, 3, 5], how far
to the left can height 3 go?
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        stack: list[tuple[int, int]] = []
        for index, bar in enumerate([*heights, 0]):
            start = index
            while stack and stack[-1][1] >= bar:
                start, height = stack.pop()
                best = max(best, height * (index - start))
            stack.append((index, bar))
        return best
