"""Longest stretch that ends at each place

Let ending[i] be the length of the longest balanced stretch that ends just before
index i. A ")" at i can pair only with the character just before that stretch. If that
is a "(", the pair wraps the stretch, and the result joins whatever balanced stretch
ends just before the "(". No stretch is ever walked a second time.

Time O(n), for n characters: each entry reads two earlier ones.
Space O(n): the table has an entry for each place.
"""


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        ending = [0] * (len(s) + 1)
        for index, bracket in enumerate(s):
            partner = index - ending[index] - 1
            if bracket == ")" and partner >= 0 and s[partner] == "(":
                ending[index + 1] = index - partner + 1 + ending[partner]
        return max(ending)
