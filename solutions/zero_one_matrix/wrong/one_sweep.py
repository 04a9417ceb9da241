"""Your answers match code that looks for a 0 only above and to the left of each cell.
What if the nearest 0 comes later in your scan?
"""


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        far = 10**9
        for r in range(rows):
            for c in range(cols):
                if mat[r][c]:
                    above = mat[r - 1][c] if r > 0 else far
                    left = mat[r][c - 1] if c > 0 else far
                    mat[r][c] = min(above, left) + 1
        return mat
