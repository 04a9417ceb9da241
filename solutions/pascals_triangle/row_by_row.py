"""Each row from the one above

The recursion works out the same numbers again and again, but all that a row needs is
in the row before it, which is already in the answer. Add up each pair of neighbours
there, and put a 1 at each end.

    above    1   3   3   1
    row    1   4   6   4   1

Time O(n²), for n rows: one addition for each number.
Space O(1): nothing is kept besides the answer.
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = [[1]]
        for _ in range(numRows - 1):
            above, row = rows[-1], [1]
            for place in range(1, len(above)):
                row.append(above[place - 1] + above[place])
            row.append(1)
            rows.append(row)
        return rows
