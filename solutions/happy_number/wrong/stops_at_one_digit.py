"""Your answers match code that gives up at any single digit other than 1.
Where does 7 lead?
"""


class Solution:
    def isHappy(self, n: int) -> bool:
        while n > 9:
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
