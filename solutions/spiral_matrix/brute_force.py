"""Take the top row, then turn all the rest so that the next side is on top.

Time O(n³), space O(n²).
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        spiral: list[int] = []
        while matrix:
            spiral += matrix[0]
            matrix = [list(column) for column in zip(*matrix[1:])][::-1]
        return spiral
