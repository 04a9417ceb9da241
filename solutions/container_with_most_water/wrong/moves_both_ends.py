"""Your answers match code that only pairs walls equally far from the two ends.
After measuring a tank, are you really done with both of its walls?
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            most = max(most, (right - left) * min(height[left], height[right]))
            left, right = left + 1, right - 1
        return most
