"""Each number from its left neighbour

Counting from 0, place k of row r is the number of ways to choose k things out of r.
To choose one more, there are r - k things left to pick from, and each larger choice is
reached in k + 1 ways. So a row needs no other row. Multiply first, and the division is
always exact.

Time O(n²), for n rows: one step for each number.
Space O(1): nothing is kept besides the answer.
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = []
        for row in range(numRows):
            numbers = [1]
            for place in range(row):
                numbers.append(numbers[-1] * (row - place) // (place + 1))
            rows.append(numbers)
        return rows
