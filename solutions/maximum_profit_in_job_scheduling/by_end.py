"""Bottom-up table with binary search

Sort the jobs by their ends, and let most[k] be the most that the first k can pay.
most[0] is 0, and the last entry is the answer. Each job gets the better of two options.
Skipping it keeps the entry before. Taking it adds its pay to most[before], where before
counts the jobs that end by its start. Those come first in the list, so one binary
search, bisect_right, counts them. This is known as weighted interval scheduling.

    start-end    2-5   3-8   5-9
    pay           4     9     6
    most     0    4     9    10      6 + the 4 that ends by 5

Time O(n log n), for n jobs: a sort, and one search for each.
Space O(n): the sorted jobs and the table.
"""

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        ends = sorted(endTime)
        most = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            before = bisect_right(ends, start)
            most.append(max(most[-1], most[before] + pay))
        return most[-1]
