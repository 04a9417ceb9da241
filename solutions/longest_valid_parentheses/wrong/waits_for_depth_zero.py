"""Your answers match code that notes a stretch only when no bracket is open.
What happens after an opening bracket that is never closed?
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = length = depth = 0
        for bracket in s:
            length += 1
            depth += 1 if bracket == "(" else -1
            if depth == 0:
                best = max(best, length)
            elif depth < 0:
                length = depth = 0
        return best
