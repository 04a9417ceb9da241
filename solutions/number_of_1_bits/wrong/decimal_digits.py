"""Your answers match code that counts the ones among the decimal digits of n.
In which base are you looking at the number?
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        return str(n).count("1")
