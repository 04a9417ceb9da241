"""Your answers match code that strips both end digits, and loses the zeros that come next.
What is left of 1001 without its ends, and how many digits should that count as?
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0:
            return False
        while x >= 10:
            place = 1
            while place * 10 <= x:
                place *= 10
            if x // place != x % 10:
                return False
            x = x % place // 10
        return True
