"""Your answers match code that measures a rectangle only when a later bar closes it. What
happens on bars that only rise?
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        stack: list[tuple[int, int]] = []
        for index, bar in enumerate(heights):
            start = index
            while stack and stack[-1][1] >= bar:
                start, height = stack.pop()
                best = max(best, height * (index - start))
            stack.append((start, bar))
        return best
