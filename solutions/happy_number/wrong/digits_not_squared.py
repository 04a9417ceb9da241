"""Your answers match code that adds up the digits themselves.
What should one step make of 23?
"""


class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n not in seen:
            seen.add(n)
            n = sum(int(digit) for digit in str(n))
        return n == 1
