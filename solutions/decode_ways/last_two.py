"""One pass: the last letter of a prefix takes up one digit or two.

Time O(n), space O(1).
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1
        for index, digit in enumerate(s):
            ways = one_back if digit != "0" else 0
            if index > 0 and 10 <= int(s[index - 1] + digit) <= 26:
                ways += two_back
            two_back, one_back = one_back, ways
        return one_back
