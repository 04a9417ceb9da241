"""Compare the text with its reverse

A string can be read from either end, so write x out and compare it with its own
reverse. A negative number needs no special care: its minus sign ends up at the other
end, where it matches no digit.

Time O(d), for d digits: each is copied and compared once.
Space O(d): for the two strings.
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        text = str(x)
        return text == text[::-1]
