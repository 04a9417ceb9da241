"""Grow a square from each cell

Take each cell as a top left corner. To make its square one larger, the next row and
the next column along its edge must be all "1". Grow it until they are not, or until
the matrix ends. Neighbouring corners check nearly the same cells.

Time O(m² · n²), for m rows and n columns: each corner may read most of the matrix.
Space O(1): a few indices.
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        best = 0
        for top in range(rows):
            for left in range(columns):
                for edge in range(min(rows - top, columns - left)):
                    if any(
                        matrix[top + edge][left + step] == "0"
                        or matrix[top + step][left + edge] == "0"
                        for step in range(edge + 1)
                    ):
                        break
                    best = max(best, edge + 1)
        return best * best
