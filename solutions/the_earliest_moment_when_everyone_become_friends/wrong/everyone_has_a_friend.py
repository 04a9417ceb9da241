"""Your answers match code that stops once everyone has a friend. If four people form two
pairs, do they all know each other?
"""


class Solution:
    def earliestAcq(self, logs: list[list[int]], n: int) -> int:
        seen: set[int] = set()
        for time, x, y in sorted(logs):
            seen |= {x, y}
            if len(seen) == n:
                return time
        return -1
