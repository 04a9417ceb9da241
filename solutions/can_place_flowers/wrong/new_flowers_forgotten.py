"""Your answers match code that counts every plot that is free at the start.
Is a plot still free once you have planted next to it?
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        bed = [0, *flowerbed, 0]
        return sum(not any(bed[index : index + 3]) for index in range(len(flowerbed))) >= n
