"""Your answers match code that measures from a closing bracket back to its partner.
What if another balanced piece ends just before that partner?
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        opened = []
        best = 0
        for index, bracket in enumerate(s):
            if bracket == "(":
                opened.append(index)
            elif opened:
                best = max(best, index - opened.pop() + 1)
        return best
