"""Your answers match code that stops after its first step.
When you test for a repeat, could the number match only because you have just stored it?
"""


class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n not in seen:
            n = sum(int(digit) ** 2 for digit in str(n))
            seen.add(n)
        return n == 1
