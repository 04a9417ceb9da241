"""Try every pair

Two intervals share the stretch from the later start to the earlier end, if that
start is not past that end. Work it out for every pair. Both lists are in order, so
the stretches come out in order too. The waste is that nearly all pairs are far
apart.

Time O(m · n), for lists of m and n intervals: every pair is tried.
Space O(1): nothing is kept but the answer.
"""


class Solution:
    def intervalIntersection(
        self, firstList: list[list[int]], secondList: list[list[int]]
    ) -> list[list[int]]:
        shared = []
        for first in firstList:
            for second in secondList:
                start, end = max(first[0], second[0]), min(first[1], second[1])
                if start <= end:
                    shared.append([start, end])
        return shared
