"""Stack of indices with no partner

A bracket with no partner is a wall that no balanced stretch can cross. Keep the
indices of the walls so far on a stack, with -1 for the left edge. A ")" that finds a
"(" on top takes that wall away. All that lies after the wall below is then paired up,
so one subtraction gives the longest stretch that ends here.

Time O(n), for n characters: each index is pushed and popped at most once.
Space O(n): every bracket may be a wall.
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        walls = [-1]
        best = 0
        for index, bracket in enumerate(s):
            if bracket == ")" and walls[-1] >= 0 and s[walls[-1]] == "(":
                walls.pop()
                best = max(best, index - walls[-1])
            else:
                walls.append(index)
        return best
