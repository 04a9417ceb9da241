"""Kahn's topological sort, twice

Give each number its own row and its own column, so that the two lists of conditions
cannot interfere. Each list then asks for an order of 1 to k in which every a comes
before its b, which is called a topological sort.

waits_for[b] counts the unplaced numbers that must come before b. A number whose count
is 0 can safely go next. Place it, and lower its followers' counts. If numbers remain
and none is ready, each waits for another of them. So the conditions go round in a
cycle, and no matrix exists.

The two orders, down and across, label the rows and the columns. Each number goes where
its row meets its column.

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
