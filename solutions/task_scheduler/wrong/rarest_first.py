"""Your answers match code that runs the kind with the fewest tasks left first.
What will fill the waits of the commonest kind, once the others are gone?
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
                kind = min(ready, key=lambda k: left[k])
                left[kind] -= 1
                ready_at[kind] = time + n
        return time
