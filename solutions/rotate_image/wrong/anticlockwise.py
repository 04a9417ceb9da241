"""Your answers match code that turns the matrix anticlockwise.
Follow the top left value through your steps: in which corner should it end?
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        matrix.reverse()
