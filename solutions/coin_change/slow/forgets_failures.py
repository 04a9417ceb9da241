"""Its -1 means both "not tried" and "unpayable", so each dead end is searched again."""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        known = [0] + [-1] * amount

        def fewest(rest: int) -> int:
            if known[rest] == -1:
                after = [fewest(rest - coin) for coin in coins if coin <= rest]
                known[rest] = min((used + 1 for used in after if used != -1), default=-1)
            return known[rest]

        return fewest(amount)
