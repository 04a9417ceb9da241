"""Your answers match code that adds up every pair in the string.
Can a stretch reach across a bracket that has no partner?
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        depth = paired = 0
        for bracket in s:
            if bracket == "(":
                depth += 1
            elif depth:
                depth -= 1
                paired += 2
        return paired
