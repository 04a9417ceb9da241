"""Every pair of walls

A tank is fixed by its left wall and its right wall, so try them all. The water rises to
the lower of the two, which is level, and the width is the distance between them.
Multiply the two, and keep the largest result in most. No pair is skipped, so that is
the answer. But measuring one tank tells this code nothing about any other.

Time O(n²), for n walls: there are about n²/2 pairs.
Space O(1): it keeps a few numbers.
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        most = 0
        for left in range(len(height)):
            for right in range(left + 1, len(height)):
                level = min(height[left], height[right])
                most = max(most, level * (right - left))
        return most
