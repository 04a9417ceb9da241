"""Direction vectors and step counts

There is no need to remember visited cells, because the length of each straight run is
known. Starting just left of the matrix, the first run crosses all the columns, and the
second goes down all the rows but one. Each run uses up a line, so every later run is
one shorter than the last along the same axis.

run and next_run hold the next two lengths. down and right are what a step adds to row
and col, and (right, -down) is that heading turned clockwise. The walk is over at the
first run of length 0.

    3 rows of 5:   right 5, down 2, left 4, up 1, right 3, down 0

Time O(r·c), for r rows and c columns: one step for each cell.
Space O(1): a few numbers. The answer is not counted.
"""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        run, next_run = len(matrix[0]), len(matrix) - 1
        row, col = 0, -1
        down, right = 0, 1
        spiral: list[int] = []
        while run:
            for _ in range(run):
                row, col = row + down, col + right
                spiral.append(matrix[row][col])
            down, right = right, -down
            run, next_run = next_run, run - 1
        return spiral
