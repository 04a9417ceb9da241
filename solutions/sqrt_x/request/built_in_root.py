"""This passes, but it takes a built-in root, and the statement asks you to do without.
How could you tell whether a guess is too high?
"""

from math import isqrt


class Solution:
    def mySqrt(self, x: int) -> int:
        return isqrt(x)
