"""Drop the one that ends first

The lists are sorted already, so walk them side by side. The two current intervals
share the stretch from the later start to the earlier end, if there is one. The
interval that ends first is then finished with: everything later in the other list
starts beyond it. The other one stays, since it may meet more.

Time O(m + n), for lists of m and n intervals: each step drops one.
Space O(1): two indices, beside the answer.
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
            if first[1] < second[1]:
                i += 1
            else:
                j += 1
        return shared
