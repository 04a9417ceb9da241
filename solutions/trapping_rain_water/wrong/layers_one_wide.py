"""Your answers match code that counts each layer of water as one square wide.
How far apart are the walls in [2, 0, 0, 2]?
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        stack: list[int] = []
        for right, bar in enumerate(height):
            while stack and height[stack[-1]] < bar:
                floor = height[stack.pop()]
                if stack:
                    left = stack[-1]
                    depth = min(height[left], bar) - floor
                    water += depth
            stack.append(right)
        return water
