"""Your answers match code that always moves to the cheaper of the two next cells. What
might lie behind that cell?
"""


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        row = col = 0
        total = grid[0][0]
        while (row, col) != (len(grid) - 1, len(grid[0]) - 1):
            moves = [(row + 1, col), (row, col + 1)]
            _, row, col = min(
                (grid[r][c], r, c) for r, c in moves if r < len(grid) and c < len(grid[0])
            )
            total += grid[row][col]
        return total
