"""Your answers match code that treats a negative power as a positive one.
How is 5 to the power -2 related to 25?
"""


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n == 0:
            return 1.0
        half = self.myPow(x, abs(n) // 2)
        return half * half * x if n % 2 else half * half
