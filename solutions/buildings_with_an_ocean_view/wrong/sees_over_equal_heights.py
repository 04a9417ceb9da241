"""Your answers match code that lets a building see past one of its own height.
How much lower must those to its right be?
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        unblocked: list[int] = []
        for index, height in enumerate(heights):
            while unblocked and heights[unblocked[-1]] < height:
                unblocked.pop()
            unblocked.append(index)
        return unblocked
