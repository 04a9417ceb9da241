"""Your answers match code that puts one and the same list in every row.
What happens to the earlier rows when you change that list?
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = []
        row: list[int] = []
        for _ in range(numRows):
            for place in range(len(row) - 1, 0, -1):
                row[place] += row[place - 1]
            row.append(1)
            rows.append(row)
        return rows
