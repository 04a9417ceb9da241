"""Clear the lowest 1

In binary, a power of two has exactly one 1. Taking 1 off n turns its lowest 1 into a 0
and changes nothing above it, so n & (n - 1) is n without that 1. If nothing is left,
it was the only one. Zero has none to start with, and is refused apart.

    8 & 7    1000 & 0111 = 0000        12 & 11    1100 & 1011 = 1000

Time O(1): one subtraction and one and.
Space O(1): nothing is stored.
"""


class Solution:
    def isPowerOfTwo(self, n: int) -> bool:
        return n > 0 and n & (n - 1) == 0
