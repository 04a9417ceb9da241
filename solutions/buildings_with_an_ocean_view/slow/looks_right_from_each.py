"""It checks every later building again for each one."""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        return [
            index
            for index, height in enumerate(heights)
            if all(heights[other] < height for other in range(index + 1, len(heights)))
        ]
