"""Reverse the number

No text is needed. Dividing by 10 takes the last digit off rest, and multiplying by 10
makes room for it on the end of mirrored. The first digit moved is pushed furthest
left, so mirrored ends as x backwards. Zeros at the end of x are lost on the way, which
does no harm: the result is then shorter than x, and differs from it as it should.

Time O(d), for d digits: one round for each.
Space O(1): a few numbers.
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0:
            return False
        rest, mirrored = x, 0
        while rest:
            rest, digit = divmod(rest, 10)
            mirrored = mirrored * 10 + digit
        return mirrored == x
