"""Simulate every step

At each step, run the kind with the most tasks left among those whose wait is over. That
kind has the most waits ahead of it, so putting it off could only leave fewer other
tasks to fill them. If no kind is ready, stand idle. This looks through every kind at
every step, even the idle ones.

Time O(t * n), for t tasks and a wait of n: each step looks at up to 26 kinds.
Space O(1): two numbers for each of 26 kinds.
"""

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        left = Counter(tasks)
        ready_at = dict.fromkeys(left, 0)
        time = 0
        while left.total():
            ready = [k for k in left if left[k] and ready_at[k] <= time]
            time += 1
            if ready:
                kind = max(ready, key=lambda k: left[k])
                left[kind] -= 1
                ready_at[kind] = time + n
        return time
