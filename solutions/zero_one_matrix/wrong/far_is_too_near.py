"""Your answers match code that starts unknown cells at a distance that a real one can
exceed.
How far apart are opposite corners of the grid?
"""


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        far = max(rows, cols)
        for r in range(rows):
            for c in range(cols):
                if mat[r][c]:
                    above = mat[r - 1][c] if r > 0 else far
                    left = mat[r][c - 1] if c > 0 else far
                    mat[r][c] = min(above + 1, left + 1, far)
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                below = mat[r + 1][c] if r + 1 < rows else far
                right = mat[r][c + 1] if c + 1 < cols else far
                mat[r][c] = min(mat[r][c], below + 1, right + 1)
        return mat
