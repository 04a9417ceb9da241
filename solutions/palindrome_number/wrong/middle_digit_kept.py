"""Your answers match code that refuses palindromes with an odd number of digits.
Which half gets the middle digit, and does it need a partner?
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        back = 0
        while x > back:
            x, digit = divmod(x, 10)
            back = back * 10 + digit
        return x == back
