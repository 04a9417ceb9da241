"""Your answers match code that counts paths in a grid one larger each way.
How many moves does it take to cross m rows?
"""

from math import factorial


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return factorial(m + n) // (factorial(m) * factorial(n))
