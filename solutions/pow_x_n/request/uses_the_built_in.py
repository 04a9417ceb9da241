"""This passes, but Python works out the power, and the statement asks you to.
If you knew x to the power 50, how many multiplications would x to the power 100 take?
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        return x**n
