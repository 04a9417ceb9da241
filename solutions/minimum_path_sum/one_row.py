"""Bottom-up with one row

Keep the cheapest total for each column. The top row has no choices, so its totals are
running sums. In a later row, an entry still holds the total above when you reach it,
and the entry before it holds the total on the left. Add the price to the smaller. Older
rows are never read, so they are not kept.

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
