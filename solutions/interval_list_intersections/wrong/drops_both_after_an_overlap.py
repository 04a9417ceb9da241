"""Your answers match code that moves on in both lists once it has found an overlap.
How many intervals can one long interval meet?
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
                i, j = i + 1, j + 1
            elif first[1] < second[1]:
                i += 1
            else:
                j += 1
        return shared
