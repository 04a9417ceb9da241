"""It looks at the whole row again for every bar."""


class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i, bar in enumerate(height):
            left_wall = right_wall = bar
            for j in range(i):
                left_wall = max(left_wall, height[j])
            for j in range(i + 1, len(height)):
                right_wall = max(right_wall, height[j])
            water += min(left_wall, right_wall) - bar
        return water
