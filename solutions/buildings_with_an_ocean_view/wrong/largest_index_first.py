"""Your answers match code that lists the right buildings, but from right to left.
Which order does the statement ask for?
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        with_view, highest = [], 0
        for index in reversed(range(len(heights))):
            if heights[index] > highest:
                with_view.append(index)
                highest = heights[index]
        return with_view
