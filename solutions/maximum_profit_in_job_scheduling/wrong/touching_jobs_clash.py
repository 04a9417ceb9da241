"""Your answers match code that will not start a job at the moment when another ends. On
which side of an equal time does your search land?
"""

from bisect import bisect_left


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        ends = sorted(endTime)
        most = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            before = bisect_left(ends, start)
            most.append(max(most[-1], most[before] + pay))
        return most[-1]
