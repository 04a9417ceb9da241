"""Add the walls from tallest to lowest, so that each new one sets the level.

Its best partner is then the farthest wall so far, to the left or the right.

Time O(n log n), space O(n).
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        walls = sorted(range(len(height)), key=lambda wall: -height[wall])
        leftmost = rightmost = walls[0]
        most = 0
        for wall in walls:
            leftmost, rightmost = min(leftmost, wall), max(rightmost, wall)
            width = max(wall - leftmost, rightmost - wall)
            most = max(most, height[wall] * width)
        return most
