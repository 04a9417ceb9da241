"""Bottom-up with one row

A path enters a cell from above or from the left, so the cheapest total for reaching it
is its price plus the smaller of those two totals. The top row and the first column have
no choice, so their totals are running sums.

Go in reading order, with one total for each column. An entry still holds the total
above when you reach it, and the entry before it holds the total on the left. The last
entry ends as the answer.

    grid   2  1  8      totals   2   3  11
           3  9  7               5  12  18
           1  2  4               6   8  12

Time O(m · n), for m rows and n columns: one comparison for each cell.
Space O(n): one row of totals.
"""

from itertools import accumulate


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        totals = list(accumulate(grid[0]))
        for prices in grid[1:]:
            totals[0] += prices[0]
            for c in range(1, len(prices)):
                totals[c] = prices[c] + min(totals[c], totals[c - 1])
        return totals[-1]
