"""Your answers match code that steps toward whichever next wall is taller.
How do you know that the wall you leave is not a side of the best tank?
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            most = max(most, (right - left) * min(height[left], height[right]))
            if height[left + 1] > height[right - 1]:
                left += 1
            else:
                right -= 1
        return most
