"""Your answers match code that builds each peak all the way from zero.
How many moves can two peaks share across the valley between them?
"""

from itertools import groupby


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        heights = [0, *(height for height, _ in groupby(target)), 0]
        triples = zip(heights, heights[1:], heights[2:])
        return sum(height for left, height, right in triples if left < height > right)
