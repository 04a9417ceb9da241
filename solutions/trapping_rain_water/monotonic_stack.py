"""Monotonic stack

Count the water in flat layers, in a single pass. The stack holds the indices of the
bars that no later bar has topped, so their heights never rise. A taller bar closes a
dip. Pop the dip's floor: the bar under it on the stack is the left wall, and the new
bar is the right wall. The layer reaches from the floor up to the lower wall. All below
the floor was counted earlier.

          #
    # b b #     the 1 closes layer a,
    # b b #     and then the 4 closes layer b
    # a # #

Time O(n), for n bars: each is pushed once and popped at most once.
Space O(n): on a falling row, the stack holds every bar.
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
                    water += depth * (right - left - 1)
            stack.append(right)
        return water
