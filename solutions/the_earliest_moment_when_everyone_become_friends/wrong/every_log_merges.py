"""Your answers match code that counts one group fewer at every friendship. What if the
two already know each other?
"""


class Solution:
    def earliestAcq(self, logs: list[list[int]], n: int) -> int:
        return sorted(logs)[n - 2][0] if len(logs) >= n - 1 else -1
