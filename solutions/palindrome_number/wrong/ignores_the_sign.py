"""Your answers match code that looks at the digits and ignores the sign.
How does -77 read from the right?
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        digits = str(abs(x))
        return digits == digits[::-1]
