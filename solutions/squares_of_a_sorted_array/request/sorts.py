"""This passes, but it calls a sort, and the statement asks you to try without.
As nums is in order, where can its largest square be?
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [value * value for value in nums]
        squares.sort()
        return squares
