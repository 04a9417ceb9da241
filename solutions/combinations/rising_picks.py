"""Build each pick in rising order, so that it can come up only once.

Time O(2ⁿ + C(n, k) · k), space O(k) besides the answer.
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        picks: list[list[int]] = []
        pick: list[int] = []

        def extend(least: int) -> None:
            if len(pick) == k:
                picks.append(pick.copy())
                return
            for number in range(least, n + 1):
                pick.append(number)
                extend(number + 1)
                pick.pop()

        extend(1)
        return picks
