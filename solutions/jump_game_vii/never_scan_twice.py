"""Breadth-first search with a frontier

Indices leave the queue in rising order, so each landing range starts and ends further
right than the one before. Keep scanned, the end of the last range, and look only beyond
it. Then no index is looked at twice, and no visited set is needed.

    index    0 1 2 3 4 5 6 7     jumps of 2 to 4
    s        0 1 0 0 1 1 1 0
    from 0       # # #
    from 2           . # #       # is looked at, . is skipped
    from 3             . . #

Time O(n), for n characters: each is looked at once at most.
Space O(n): the queue.
"""

from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        last = len(s) - 1
        queue, scanned = deque([0]), 0
        while queue:
            index = queue.popleft()
            if index == last:
                return True
            first = max(index + minJump, scanned + 1)
            scanned = min(index + maxJump, last)
            for landing in range(first, scanned + 1):
                if s[landing] == "0":
                    queue.append(landing)
        return False
