"""Reverse the string

Set the sign aside, turn the digits round as text, and read them as a number again,
which drops any zeros in front. Then put the sign back and test the range. It is short
and right, but it holds a number that may need more than 32 bits, and that is what the
problem asks you to avoid.

Time O(d), for d digits: each is copied a few times.
Space O(d): for the text.
"""


class Solution:
    def reverse(self, x: int) -> int:
        sign = -1 if x < 0 else 1
        result = sign * int(str(abs(x))[::-1])
        return result if -(2**31) <= result < 2**31 else 0
