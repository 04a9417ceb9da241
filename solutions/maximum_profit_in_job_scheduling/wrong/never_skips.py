"""Your answers match code that always takes the job that it is looking at. Must the
best schedule so far include the latest job?
"""

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        ends = sorted(endTime)
        most = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            before = bisect_right(ends, start)
            most.append(most[before] + pay)
        return most[-1]
