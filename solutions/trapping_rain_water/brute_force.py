"""Scan both ways from each bar

Count the water one column at a time. Above a bar it rises until it spills over one
side, so its level is the lower of the tallest bar to the left and the tallest to the
right. Counting the bar itself on both sides keeps the depth from going below 0. But
each bar repeats nearly all of its neighbour's scans.

Time O(n²), for n bars: each scans the whole row.
Space O(1): a few numbers.
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i, bar in enumerate(height):
            left_wall = max(height[j] for j in range(i + 1))
            right_wall = max(height[j] for j in range(i, len(height)))
            water += min(left_wall, right_wall) - bar
        return water
