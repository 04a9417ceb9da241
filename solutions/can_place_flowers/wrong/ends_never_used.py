"""Your answers match code that never plants in the first plot or the last.
How many neighbours must be empty there?
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        for index in range(1, len(flowerbed) - 1):
            if not any(flowerbed[index - 1 : index + 2]):
                flowerbed[index] = 1
                n -= 1
        return n <= 0
