"""Count the room in each gap

Flowers split the bed into gaps that do not affect each other. Between two flowers, k
new ones need 2k + 1 empty plots, so a gap of g plots takes (g - 1) // 2. An end of the
bed needs no spare plot, so a gap there counts as one plot longer than it is.

Time O(m), for m plots: each is looked at once.
Space O(1): two counters.
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        room, gap = 0, 1
        for plot in flowerbed:
            if plot == 0:
                gap += 1
            else:
                room += (gap - 1) // 2
                gap = 0
        return room + gap // 2 >= n
