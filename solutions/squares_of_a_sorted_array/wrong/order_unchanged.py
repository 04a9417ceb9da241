"""Your answers match code that leaves the squares in the order of the items.
Which is larger, the square of -6 or that of -2?
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return [value * value for value in nums]
