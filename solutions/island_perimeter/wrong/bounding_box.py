"""Your answers match code that measures the rectangle round the island.
How much coast does a narrow bay add?
"""


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        return 2 * (sum(map(any, grid)) + sum(map(any, zip(*grid))))
