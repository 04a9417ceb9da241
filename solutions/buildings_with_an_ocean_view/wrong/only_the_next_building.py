"""Your answers match code that compares each building only with the next one.
Can one further on be in the way?
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        following = [*heights[1:], 0]
        return [index for index, height in enumerate(heights) if height > following[index]]
