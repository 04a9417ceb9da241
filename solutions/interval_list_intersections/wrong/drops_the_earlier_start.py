"""Your answers match code that moves on from the interval which starts first.
Could that interval still reach the next one in the other list?
"""


class Solution:
    def intervalIntersection(
        self, firstList: list[list[int]], secondList: list[list[int]]
    ) -> list[list[int]]:
        shared = []
        i = j = 0
        while i < len(firstList) and j < len(secondList):
            first, second = firstList[i], secondList[j]
            start, end = max(first[0], second[0]), min(first[1], second[1])
            if start <= end:
                shared.append([start, end])
            if first[0] < second[0]:
                i += 1
            else:
                j += 1
        return shared
