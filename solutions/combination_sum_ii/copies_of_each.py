"""Backtracking over counts

It matters how many copies of a value a combination has, but not which ones. So count
the items into stock, a list of (value, count), and make one decision for each value:
take 0 copies, or 1, and so on, up to what is there and what fits into remaining.
Different decisions give different combinations, so there is no repeat to skip and no
scanning past equal items. Large values go first, since they leave the fewest ways to go
on.

Time O(c log c + p · v · n), for c candidates, v different values, a target of n and p
combinations that add up to n or less: each is copied at most once for each value.
Space O(c + v · n): the counts, and a list in each of v calls. The answer is not
counted.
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
