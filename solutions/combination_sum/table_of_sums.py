"""Keep the combinations for every total, and bring in one candidate at a time.

Going up through the totals lets a candidate build on its own results.

Time O(c · n + p · n), space O(p · n), for c candidates and p combinations
that add up to the target or less.
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
        ways[0].append([])
        for value in candidates:
            for total in range(value, target + 1):
                ways[total] += [[*way, value] for way in ways[total - value]]
        return ways[target]
