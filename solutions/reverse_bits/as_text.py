"""Write out all 32 digits, and read them back the other way.

Time O(w), space O(w), for a width of w = 32 bits.
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        digits = f"{n:032b}"
        return int(digits[::-1], 2)
