"""Your answers match code that leaves out the count for n itself.
How many numbers are there from 0 to n?
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        return [bin(number).count("1") for number in range(n)]
