"""Your answers match code that looks for the best square only from the second row and column on.
What if every "1" is in the first row or column?
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        side = [[int(cell) for cell in row] for row in matrix]
        best = 0
        for r in range(1, len(side)):
            for c in range(1, len(side[0])):
                if side[r][c]:
                    side[r][c] += min(side[r - 1][c - 1], side[r - 1][c], side[r][c - 1])
                    best = max(best, side[r][c])
        return best * best
