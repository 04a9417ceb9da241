"""Bottom-up table

Let ways[i][total] count the ways to pay total with the first i kinds. Those with no
coin of the newest kind are counted in the row above. Those with at least one are,
without that coin, ways to pay total - coin in this same row. Filling each row from the
left has both ready, with no recursion.

    total       0  1  2  3  4  5  6
    no coins    1  0  0  0  0  0  0
    2           1  0  1  0  1  0  1
    2 and 3     1  0  1  1  1  1  2

Time O(n · c), for an amount n and c kinds of coin: one addition for each cell.
Space O(n · c): a row for each kind.
"""


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [[1] + [0] * amount]
        for coin in coins:
            row = ways[-1].copy()
            for total in range(coin, amount + 1):
                row[total] += row[total - coin]
            ways.append(row)
        return ways[-1][amount]
