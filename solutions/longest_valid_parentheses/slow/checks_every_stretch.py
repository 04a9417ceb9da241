"""It checks every stretch of even length from scratch."""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        def is_balanced(stretch: str) -> bool:
            depth = 0
            for bracket in stretch:
                depth += 1 if bracket == "(" else -1
                if depth < 0:
                    return False
            return depth == 0

        best = 0
        for start in range(len(s)):
            for end in range(start + 2, len(s) + 1, 2):
                if is_balanced(s[start:end]):
                    best = max(best, end - start)
        return best
