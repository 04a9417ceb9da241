"""Your answers match code that counts a repeated pair twice, but takes it off only
once.
Do your counts and your sets of followers treat a repeat in the same way?
"""

from collections import defaultdict


class Solution:
    def buildMatrix(
        self,
        k: int,
        rowConditions: list[list[int]],
        colConditions: list[list[int]],
    ) -> list[list[int]]:
        def line_up(pairs: list[list[int]]) -> list[int]:
            followers = defaultdict(set)
            waits_for = [0] * (k + 1)
            for a, b in pairs:
                followers[a].add(b)
                waits_for[b] += 1
            ready = [x for x in range(1, k + 1) if waits_for[x] == 0]
            order = []
            while ready:
                number = ready.pop()
                order.append(number)
                for later in followers[number]:
                    waits_for[later] -= 1
                    if waits_for[later] == 0:
                        ready.append(later)
            return order if len(order) == k else []

        down, across = line_up(rowConditions), line_up(colConditions)
        if not down or not across:
            return []
        return [[a if a == b else 0 for b in across] for a in down]
