"""Greedy, range of open counts

The cache holds each possible open count separately. But a star changes the count by -1,
0 or 1, so the possible counts never have a gap, and two numbers describe them: fewest
and most.

If most goes below 0, even reading every star as "(" has failed. If only fewest does,
drop that reading and keep the rest. At the end, 0 must be in the range.

    s        (  (  *  )  *
    most     1  2  3  2  3
    fewest   1  2  1  0  0    True

Time O(n), for n characters: one pass.
Space O(1): two counts.
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for mark in s:
            fewest += 1 if mark == "(" else -1
            most += -1 if mark == ")" else 1
            if most < 0:
                return False
            fewest = max(fewest, 0)
        return fewest == 0
