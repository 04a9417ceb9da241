"""Your answers match code that takes the last plot for a neighbour of the first.
Which item does index - 1 give you when index is 0?
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        for index in range(len(flowerbed)):
            if not flowerbed[index - 1] and not any(flowerbed[index : index + 2]):
                flowerbed[index] = 1
                n -= 1
        return n <= 0
