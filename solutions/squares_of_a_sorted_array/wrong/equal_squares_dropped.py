"""Your answers match code that keeps only one of several equal squares.
How long should the answer be?
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return sorted({value * value for value in nums})
