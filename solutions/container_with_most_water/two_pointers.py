"""Start widest, and drop the lower wall: no nearer partner can do better by it.

Time O(n), space O(1).
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            level = min(height[left], height[right])
            most = max(most, level * (right - left))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
