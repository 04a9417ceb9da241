"""Your answers match code that lets a new building block at most one other.
How many views can a very high one take away?
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        unblocked: list[int] = []
        for index, height in enumerate(heights):
            if unblocked and heights[unblocked[-1]] <= height:
                unblocked.pop()
            unblocked.append(index)
        return unblocked
