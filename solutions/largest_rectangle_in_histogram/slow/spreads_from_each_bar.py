"""Among bars of similar height, each one walks over most of the others."""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        for index, height in enumerate(heights):
            left = right = index
            while left > 0 and heights[left - 1] >= height:
                left -= 1
            while right + 1 < len(heights) and heights[right + 1] >= height:
                right += 1
            best = max(best, height * (right - left + 1))
        return best
