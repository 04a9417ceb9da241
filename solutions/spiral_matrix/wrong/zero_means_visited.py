"""Your answers match code that takes a cell that holds 0 for one it has visited.
Can your mark be told apart from every value that the matrix may hold?
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        height, width = len(matrix), len(matrix[0])
        r, c, dr, dc = 0, 0, 0, 1
        spiral: list[int] = []
        for _ in range(height * width):
            spiral.append(matrix[r][c])
            matrix[r][c] = 0
            if not (0 <= r + dr < height and 0 <= c + dc < width and matrix[r + dr][c + dc]):
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return spiral
