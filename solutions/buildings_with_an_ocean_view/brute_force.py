"""Look right from each building

Follow the definition: a building has a view if all those to its right are lower. Going
through the buildings from the left gives the indices in order. Each one checks nearly
the same buildings as its neighbour, though only the highest of them matters.

Time O(n²), for n buildings: each may check all that follow it.
Space O(n): for the copy of those that follow.
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        return [
            index
            for index, height in enumerate(heights)
            if all(other < height for other in heights[index + 1 :])
        ]
