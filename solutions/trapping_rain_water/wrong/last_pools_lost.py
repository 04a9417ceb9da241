"""Your answers match code that counts a pool only when a bar as tall as its left wall closes it.
What happens to the water after the tallest bar, as in [9, 1, 3]?
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        wall = pool = water = 0
        for bar in height:
            if bar >= wall:
                water += pool
                wall, pool = bar, 0
            else:
                pool += wall - bar
        return water
