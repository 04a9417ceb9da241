"""Your answers match code that updates a row from left to right, and reads its own changes.
Does the number on the left still belong to the row above when you add it?
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = [[1]]
        for _ in range(numRows - 1):
            row = rows[-1].copy()
            for place in range(1, len(row)):
                row[place] += row[place - 1]
            rows.append([*row, 1])
        return rows
