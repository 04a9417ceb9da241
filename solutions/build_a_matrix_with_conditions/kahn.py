"""Kahn's topological sort, twice

Give each number its own row and its own column, so that the two lists of conditions
cannot interfere. For each list, keep placing a number that waits for no other. Numbers
on a cycle never become ready, which leaves the order short. The two orders then label
the rows and the columns.

    across   3 1 2
    down 2   0 0 2
         3   3 0 0
         1   0 1 0

Time O(k² + p), for p pairs: each pair lowers one count, and the matrix has k² cells.
Space O(k + p): the lists and the counts, besides the answer.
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
            followers = defaultdict(list)
            waits_for = [0] * (k + 1)
            for a, b in pairs:
                followers[a].append(b)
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
