"""Every subsequence

Each item is either kept or crossed out. For each length, combinations lists every way
to keep that many items, in their original order. A choice counts if each item is
larger than the one before it, and the greatest length that has such a choice is the
answer. Nothing is missed, but nothing is learnt either: a pair that falls is tested
again in every choice that holds it.

Time O(n · 2ⁿ), for n items: there are 2ⁿ choices, each tested in up to n steps.
Space O(n): it holds one choice at a time.
"""

from itertools import combinations, pairwise


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        return max(
            length
            for length in range(1, len(nums) + 1)
            for kept in combinations(nums, length)
            if all(before < after for before, after in pairwise(kept))
        )
