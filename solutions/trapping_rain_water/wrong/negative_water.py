"""Your answers match code that takes water away at a bar that stands above its walls.
How much does the middle of [1, 5, 2] add to your total?
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        return sum(
            min(max(height[:i]), max(height[i + 1 :])) - height[i]
            for i in range(1, len(height) - 1)
        )
