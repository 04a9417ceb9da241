"""Iterative, over counts

It matters how many copies of a value a subset has, but not which ones. So count the
items, and bring in one value at a time. The list runs holds the choices for that value:
no copy, one copy, and so on up to its count. Join every subset so far to every run.
Different choices give different subsets, so there is no repeat to skip and no need to
sort.

    one 4     []                [4]
    two 7s    [] [7] [7, 7]     [4] [4, 7] [4, 7, 7]

Time O(2ⁿ · n), for n items: up to 2ⁿ subsets to build, and each round at least doubles
the one before.
Space O(2ⁿ · n): each round is built while the one before is still held.
"""

from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for value, count in Counter(nums).items():
            runs = [[value] * copies for copies in range(count + 1)]
            subsets = [subset + run for subset in subsets for run in runs]
        return subsets
