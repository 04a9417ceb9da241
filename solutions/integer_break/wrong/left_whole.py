"""Your answers match code that may leave n in one piece. How many parts does the
statement ask for?
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        if n <= 3:
            return n
        last = (3, 4, 2)[n % 3]
        threes: int = 3 ** ((n - last) // 3)
        return threes * last
