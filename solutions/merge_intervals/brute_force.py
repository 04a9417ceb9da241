"""Compare with every stretch so far

Take the intervals as they come, and keep merged as a list of stretches of which no two
meet. With no order to rely on, a new interval could meet any of them, so test them all.
Those that it misses go into apart. Each one that it meets is absorbed, by widening
start and end.

One pass is enough. The old stretches do not meet each other, so absorbing one cannot
make the interval reach another that it had missed.

Time O(n²), for n intervals: each is compared with up to n stretches.
Space O(n): the list of stretches is rebuilt for each interval.
"""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in intervals:
            apart = []
            for other in merged:
                if other[1] < start or end < other[0]:
                    apart.append(other)
                else:
                    start, end = min(start, other[0]), max(end, other[1])
            merged = [*apart, [start, end]]
        return merged
