"""Copy each cell to its place

The value in row r and column c belongs in row c and column r. Unless the matrix is
square its shape changes, so swaps within it cannot work. Make a result with the two
sides exchanged, each row a list of its own, and send every value straight to its place.

    11 12 13        11 21
    21 22 23   ->   12 22     13 goes from (0, 2) to (2, 0)
                    13 23

Time O(r·c), for r rows and c columns: each cell is copied once.
Space O(1): two indices, and the answer is not counted.
"""


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * rows for _ in range(cols)]
        for r in range(rows):
            for c in range(cols):
                result[c][r] = matrix[r][c]
        return result
