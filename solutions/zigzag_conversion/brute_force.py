"""Draw the picture

Make a grid that is wide enough for any path, and move a pen over it as the statement
says: down a column, then up and to the right. Reading the grid row by row gives the
answer, but most of the cells that are read are empty.

Time O(n · r), for n characters and r rows: every cell is made and read.
Space O(n · r): the grid.
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        grid = [[""] * len(s) for _ in range(numRows)]
        row, column, going_down = 0, 0, True
        for character in s:
            grid[row][column] = character
            if row in (0, numRows - 1):
                going_down = row == 0
            if going_down:
                row += 1
            else:
                row, column = row - 1, column + 1
        return "".join("".join(cells) for cells in grid)
