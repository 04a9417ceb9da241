"""One binary search over all cells

Read row after row, the cells form one sorted list. Search that list without building
it. With width cells to a row, the cell at position p has p // width full rows before
it, and is p % width places into its own row. divmod gives both at once.

    cells         positions
     2   4   9    0  1  2
    12  15  15    3  4  5      position 7 is row 7 // 3 = 2,
    21  26  33    6  7  8      column 7 % 3 = 1

Time O(log(m * n)), for m rows and n columns: each step halves the cells left.
Space O(1): it keeps a few indices.
"""


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        width = len(matrix[0])
        low, high = 0, len(matrix) * width - 1
        while low <= high:
            middle = (low + high) // 2
            row, column = divmod(middle, width)
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
