"""Your answers match code that carries into the next digit and no further.
What if that digit is a 9 as well?
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        if digits == [9]:
            return [1, 0]
        digits[-1] += 1
        if digits[-1] == 10:
            digits[-1] = 0
            digits[-2] += 1
        return digits
