"""Your answers match code that gives up after five steps.
What could you observe that proves that 1 will never come?
"""


class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(5):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
