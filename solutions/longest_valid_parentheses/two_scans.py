"""Count from both ends

Count the open brackets from the left. At 0 the current stretch is balanced, and below
0 it is spoilt, so a new one starts. This misses only the stretches behind a "(" that
is never closed, where the count does not get back to 0. Read from the right, that "("
is the bracket that forces a new start, so a second scan finds them.

Time O(n), for n characters: two scans.
Space O(1): three numbers.
"""

from collections.abc import Iterable


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        def scan(brackets: Iterable[str], opening: str) -> int:
            best = length = depth = 0
            for bracket in brackets:
                length += 1
                depth += 1 if bracket == opening else -1
                if depth == 0:
                    best = max(best, length)
                elif depth < 0:
                    length = depth = 0
            return best

        return max(scan(s, "("), scan(reversed(s), ")"))
