"""This passes, but a built-in counts the ones, and the statement asks you to count
them yourself. How can you tell from n alone whether its last binary digit is 1?
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        return n.bit_count()
