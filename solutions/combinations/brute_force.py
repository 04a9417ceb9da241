"""Make every subset of 1 to n, and keep those of k numbers.

Time O(2ⁿ · n), space O(2ⁿ · n).
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for number in range(1, n + 1):
            subsets += [[*subset, number] for subset in subsets]
        return [subset for subset in subsets if len(subset) == k]
