"""Your answers match code that fills each bar up to the tallest one on its left.
On a row that only falls, what keeps the water in?
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        wall = water = 0
        for bar in height:
            wall = max(wall, bar)
            water += wall - bar
        return water
