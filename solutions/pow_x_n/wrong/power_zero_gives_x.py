"""Your answers match code that returns x itself for a power of 0.
What is the product of no factors at all?
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = x
        for digit in f"{n:b}"[1:]:
            result *= result * x if digit == "1" else result
        return result
