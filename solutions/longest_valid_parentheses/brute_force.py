"""Try every start

From each start, walk right and keep count of the brackets that are open. Whenever the
count is 0, the stretch so far is balanced. Once it is negative, a closing bracket has
no partner, and no longer stretch from this start can be balanced.

Time O(n²), for n characters: each start may walk to the end.
Space O(1): a count and the best length.
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = 0
        for start in range(len(s)):
            depth = 0
            for end in range(start, len(s)):
                depth += 1 if s[end] == "(" else -1
                if depth < 0:
                    break
                if depth == 0:
                    best = max(best, end - start + 1)
        return best
