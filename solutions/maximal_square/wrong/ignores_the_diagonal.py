"""Your answers match code that builds only on the squares above and to the left.
Which cell of the larger square does neither of them cover?
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        side = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell == "1":
                    side[r + 1][c + 1] = 1 + min(side[r][c + 1], side[r + 1][c])
        best = max(map(max, side))
        return best * best
