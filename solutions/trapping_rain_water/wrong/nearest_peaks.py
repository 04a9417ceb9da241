"""Your answers match code that takes the nearest peak on each side for the wall.
In [6, 1, 3, 1, 6], does the 3 hold any water back?
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        n = len(height)
        left, right = height[:], height[:]
        for i in range(1, n):
            if height[i - 1] >= height[i]:
                left[i] = left[i - 1]
        for i in reversed(range(n - 1)):
            if height[i + 1] >= height[i]:
                right[i] = right[i + 1]
        return sum(min(left[i], right[i]) - height[i] for i in range(n))
