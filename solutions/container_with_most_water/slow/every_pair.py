"""It measures all n(n - 1) / 2 tanks."""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        most = 0
        for right in range(len(height)):
            for left in range(right):
                most = max(most, (right - left) * min(height[left], height[right]))
        return most
