"""Max-heap and cooldown queue

Always run the ready kind with the most tasks left, as it has the most waits still to
fill. A max-heap of counts, stored negated, gives that kind without a search. After it
runs, it joins a queue with the time at which its wait ends. All waits are equally long,
so kinds leave the queue in the order they came, and at most one in a step. If nothing
is ready, the clock jumps over the idle steps.

    n = 2     step   1   2   3   4   5   6   7
              run    P   Q   R   P   .   .   P
              P left 2           1           0

Time O(t), for t tasks: each takes one turn, on a heap of at most 26 counts.
Space O(1): there are at most 26 kinds.
"""

from collections import Counter, deque
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]
        heapify(ready)
        waiting: deque[tuple[int, int]] = deque()  # (ready at, tasks left)
        time = 0
        while ready or waiting:
            if not ready:
                time = waiting[0][0]
            if waiting and waiting[0][0] <= time:
                heappush(ready, -waiting.popleft()[1])
            left = -heappop(ready) - 1
            time += 1
            if left:
                waiting.append((time + n, left))
        return time
