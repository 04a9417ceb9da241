"""Your answers match code that reverses half of the digits, and is misled by a last 0.
What does your reversed half hold after it has taken the 0 of 10?
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0:
            return False
        back = 0
        while x > back:
            x, digit = divmod(x, 10)
            back = back * 10 + digit
        return x in (back, back // 10)
