"""Your answers match code that leaves out intervals which only touch.
Does an interval cover its own two ends?
"""


class Solution:
    def intervalIntersection(
        self, firstList: list[list[int]], secondList: list[list[int]]
    ) -> list[list[int]]:
        shared = []
        reach = -1
        for start, end in sorted(firstList + secondList):
            if start < reach:
                shared.append([start, min(end, reach)])
            reach = max(reach, end)
        return shared
