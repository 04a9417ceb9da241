"""Your answers match code that adds each column but never carries.
What should come of a column in which both numbers have a 1?
"""


class Solution:
    def getSum(self, a: int, b: int) -> int:
        return a ^ b
