"""Your answers match code that says no when there is room for more than n flowers.
Must every free plot be used?
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        bed = [0, *flowerbed, 0]
        for index in range(1, len(bed) - 1):
            if not any(bed[index - 1 : index + 2]):
                bed[index] = 1
                n -= 1
        return n == 0
