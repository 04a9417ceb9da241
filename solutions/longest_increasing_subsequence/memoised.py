"""Memoised recursion

Call a run of kept items, each larger than the last, a rise. Let longest_from(i) be
the length of the longest rise that starts with item i. Its next item can be any
later, larger one, so try each and add 1 to the best. What came before item i has no
bearing on what may follow it. So the cache keeps one result for each index, where the
brute force tries the same endings after every beginning. The longest rise can start
anywhere, so ask at every index.

Time O(n²), for n items: each index looks once at every later one.
Space O(n): the cache and the call stack each grow to at most n.
"""

from functools import cache


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        @cache
        def longest_from(i: int) -> int:
            after = 0
            for j in range(i + 1, len(nums)):
                if nums[j] > nums[i]:
                    after = max(after, longest_from(j))
            return 1 + after

        return max(longest_from(i) for i in range(len(nums)))
