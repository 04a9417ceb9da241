"""Sort both lists together

Go through all the intervals in order of start, and keep the farthest end so far.
Neither list overlaps itself, so if a new interval starts within that reach, the
reach belongs to the other list. They share the stretch from the new start to the
earlier of the two ends.

Time O((m + n) log(m + n)), for lists of m and n intervals: one sort.
Space O(m + n): the sorted copy.
"""


class Solution:
    def intervalIntersection(
        self, firstList: list[list[int]], secondList: list[list[int]]
    ) -> list[list[int]]:
        shared = []
        reach = -1
        for start, end in sorted(firstList + secondList):
            if start <= reach:
                shared.append([start, min(end, reach)])
            reach = max(reach, end)
        return shared
