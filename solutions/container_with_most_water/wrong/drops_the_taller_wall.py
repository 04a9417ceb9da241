"""Your answers match code that gives up the taller of its two walls.
While the lower one stays, can a narrower tank ever hold more?
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            most = max(most, (right - left) * min(height[left], height[right]))
            if height[left] > height[right]:
                left += 1
            else:
                right -= 1
        return most
