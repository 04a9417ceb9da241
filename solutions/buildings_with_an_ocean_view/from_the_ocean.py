"""Walk inland from the ocean

Of all the buildings to the right, only the highest matters. Walking from the right
keeps that in one number, so each building is settled at once, and none is stored only
to be dropped later. The indices are found largest first, and are reversed at the end.

Time O(n), for n buildings: each is looked at once.
Space O(1): one height, besides the answer.
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        with_view, highest = [], 0
        for index in reversed(range(len(heights))):
            if heights[index] > highest:
                with_view.append(index)
                highest = heights[index]
        with_view.reverse()
        return with_view
