"""Bottom-up dynamic programming

A search works out the ways to make the same remainder many times. Store them instead:
ways[total] lists the combinations that add up to total, using only the candidates seen
so far. It starts with the empty combination, for 0.

Bring in one value at a time. A combination that uses it is a combination for total -
value, with value added. The totals go upward, so that smaller entry may already use
value, which allows any number of copies. With the candidates in the outer loop, each
combination is built in one order only.

Time O((c + p) · n), for a target of n, c candidates and p combinations that add up to n
or less: each of those is copied once.
Space O(p · n): the table keeps them all, even those that lead to no answer.
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
        ways[0].append([])
        for value in candidates:
            for total in range(value, target + 1):
                ways[total] += [[*way, value] for way in ways[total - value]]
        return ways[target]
