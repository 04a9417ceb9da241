"""Your answers match code that ends a stretch only at a spare closing bracket.
Is that the only kind of bracket that can be left without a partner?
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = length = depth = 0
        for bracket in s:
            if bracket == "(":
                depth += 1
            elif depth:
                depth -= 1
                length += 2
                best = max(best, length)
            else:
                length = 0
        return best
