"""Spread from one person (Prim)

Grow a group from person 0, always by the earliest friendship that leads out of it. A heap
offers that one. The group has no link to the others before that time, so the answer can
be no earlier. And once everyone is in, the friendships that were taken link them all. So
the answer is the latest of those.

Time O(m log m + n), for m logs and n people: each friendship joins the heap twice at most.
Space O(m + n): the graph and the heap.
"""

import heapq


class Solution:
    def earliestAcq(self, logs: list[list[int]], n: int) -> int:
        friends: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for time, x, y in logs:
            friends[x].append((time, y))
            friends[y].append((time, x))
        group, heap, latest = set(), [(0, 0)], 0
        while heap:
            time, person = heapq.heappop(heap)
            if person not in group:
                group.add(person)
                latest = max(latest, time)
                for friendship in friends[person]:
                    heapq.heappush(heap, friendship)
        return latest if len(group) == n else -1
