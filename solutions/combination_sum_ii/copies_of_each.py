"""Count the values, and decide for each how many of its copies to take.

Large values go first, since they leave the fewest ways to go on.

Time O(c + p · n), space O(c) besides the answer, for c candidates and p
different combinations that add up to the target or less.
"""

from collections import Counter


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        stock = sorted(Counter(candidates).items(), reverse=True)
        found: list[list[int]] = []

        def decide(index: int, chosen: list[int], remaining: int) -> None:
            if remaining == 0:
                found.append(chosen)
            elif index < len(stock):
                value, count = stock[index]
                for copies in range(min(count, remaining // value) + 1):
                    longer = chosen + [value] * copies
                    decide(index + 1, longer, remaining - value * copies)

        decide(0, [], target)
        return found
