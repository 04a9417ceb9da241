"""Bottom-up table

Let holding[day] and empty[day] be the most that you can still make from that morning
on, with a share and without one. Each is the better of waiting and trading, and a sale
goes on two days later. Entries read only later days, so fill them from the last day
backwards, and no recursion is needed.

Time O(n), for n days: two entries for each.
Space O(n): two lists.
"""


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding = [0] * (len(prices) + 2)
        empty = [0] * (len(prices) + 2)
        for day in reversed(range(len(prices))):
            price = prices[day]
            holding[day] = max(holding[day + 1], empty[day + 2] + price)
            empty[day] = max(empty[day + 1], holding[day + 1] - price)
        return empty[0]
