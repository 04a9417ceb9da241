"""Your answers match code that says yes once the last index is in range of a jump. What
must be true of every place that you land on?
"""

from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        queue, scanned = deque([0]), 0
        while queue:
            index = queue.popleft()
            if minJump <= len(s) - 1 - index <= maxJump:
                return True
            first, scanned = max(index + minJump, scanned + 1), min(index + maxJump, len(s) - 1)
            queue.extend(at for at in range(first, scanned + 1) if s[at] == "0")
        return False
