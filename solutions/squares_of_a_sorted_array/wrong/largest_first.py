"""Your answers match code that returns the squares largest first.
At which end of the answer does the first square that you find belong?
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = []
        low, high = 0, len(nums) - 1
        while low <= high:
            if abs(nums[low]) > abs(nums[high]):
                squares.append(nums[low] ** 2)
                low += 1
            else:
                squares.append(nums[high] ** 2)
                high -= 1
        return squares
