"""This passes, but `in` reads a list item by item, and the statement asks you to use the order.
Is there a cell that rules out a whole row or column with one comparison?
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)
