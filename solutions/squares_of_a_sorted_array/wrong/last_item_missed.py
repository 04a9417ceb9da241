"""Your answers match code that leaves out the smallest square.
How many items are still to be placed when your two indices meet?
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = []
        low, high = 0, len(nums) - 1
        while low < high:
            if abs(nums[low]) > abs(nums[high]):
                squares.append(nums[low] ** 2)
                low += 1
            else:
                squares.append(nums[high] ** 2)
                high -= 1
        return squares[::-1]
