"""Dynamic programming in two sweeps

A 1 is one step further than its best neighbour, but neighbours depend on each other. So
split the directions. In reading order, give each 1 one more than the lesser of the
cells above and to the left. Then go in reverse, and lower each cell to one more than
the cell below or to the right, if that is less. A cell off the grid counts as far,
which is more than any real distance.

With no walls, a shortest way from a 0 can take all its steps down or right first, and
its steps up or left afterwards. The two sweeps follow just such ways.

Time O(n), for n cells: two visits to each.
Space O(1): the answer is written into mat.
"""


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        far = rows + cols
        for r in range(rows):
            for c in range(cols):
                if mat[r][c]:
                    above = mat[r - 1][c] if r > 0 else far
                    left = mat[r][c - 1] if c > 0 else far
                    mat[r][c] = min(above, left) + 1
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                below = mat[r + 1][c] if r + 1 < rows else far
                right = mat[r][c + 1] if c + 1 < cols else far
                mat[r][c] = min(mat[r][c], below + 1, right + 1)
        return mat
