"""Memoised recursion with binary search

Sort the jobs by their starts. Let most(i) be the most that the jobs from index i
onwards can pay. Either skip job i, or take it and jump to the first job that starts at
or after its end, which a binary search finds. The jump means that the state needs no
time in it, so the cache has only one entry for each job.

Time O(n log n), for n jobs: a sort, and one search for each.
Space O(n): the sorted jobs, the cache and the call stack.
"""

from bisect import bisect_left
from functools import cache


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(startTime, endTime, profit))
        starts = sorted(startTime)

        @cache
        def most(i: int) -> int:
            if i == len(jobs):
                return 0
            _, end, pay = jobs[i]
            return max(most(i + 1), pay + most(bisect_left(starts, end)))

        return most(0)
