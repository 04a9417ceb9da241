"""Your answers match code that takes every even number for a power of two.
How many ones does 6 have, and which power of two is the last before it?
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        power = 1
        for number in range(1, n + 1):
            if number % 2 == 0:
                power = number
            ones[number] = 1 + ones[number - power]
        return ones
