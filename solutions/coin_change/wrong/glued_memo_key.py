"""Your answers match code that joins an index and an amount into one memo key.
Can two different pairs of numbers give the same text?
"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        known: dict[str, int] = {}

        def fewest(index: int, rest: int) -> int:
            if rest == 0:
                return 0
            if rest < 0 or index == len(coins):
                return amount + 1
            key = f"{index}{rest}"
            if key not in known:
                known[key] = min(fewest(index + 1, rest), 1 + fewest(index, rest - coins[index]))
            return known[key]

        used = fewest(0, amount)
        return used if used <= amount else -1
