"""Manacher's algorithm

Put a mark in every gap, so that even palindromes have a centre too, and ^ and $ at the
ends to stop a walk. radius[i] is how far the palindrome centred on i reaches each way,
which is also its length in s. Grow it by comparing the next character on each side. The
largest radius gives the answer, which starts at (i - radius[i]) // 2 in s.

Inside a known palindrome, the right half mirrors the left. So keep the centre and right
edge of the one that reaches furthest right. A position i before edge starts with the
radius of its mirror, 2 × centre - i, cut off at edge, and grows only from there. Each
new match then pushes edge further.

    marked   ^ | a | b | a | $
    radius     0 1 0 3 0 1 0      the second a starts from the first's 1

Time O(n), for n characters: edge only moves right, and each centre fails once.
Space O(n): it keeps the marked string and a radius for each position.
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        marked = "^|" + "|".join(s) + "|$"
        radius = [0] * len(marked)
        centre = edge = 0  # Of the palindrome that reaches furthest right.
        for i in range(1, len(marked) - 1):
            if i < edge:
                radius[i] = min(edge - i, radius[2 * centre - i])
            while marked[i - radius[i] - 1] == marked[i + radius[i] + 1]:
                radius[i] += 1
            if i + radius[i] > edge:
                centre, edge = i, i + radius[i]
        length = max(radius)
        start = (radius.index(length) - length) // 2
        return s[start : start + length]
