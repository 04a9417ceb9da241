"""Sorting by height

Every tank has a lower wall, which sets its level. So ask of each wall: what is the best
tank in which it is the lower one? The level is then fixed, and the best partner is
simply the furthest wall that is at least as tall.

Take the walls from tallest to lowest, and all those seen so far are tall enough. The
furthest of them is either the leftmost or the rightmost. Those two positions replace
the search through every partner.

Time O(n log n), for n walls: the sort, and then constant work for each.
Space O(n): the sorted list of positions.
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
