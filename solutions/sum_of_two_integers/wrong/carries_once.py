"""Your answers match code that carries only once.
What if a carry lands in a column that already holds a 1?
"""


class Solution:
    def getSum(self, a: int, b: int) -> int:
        carries = (a & b) << 1
        return a ^ b ^ carries
