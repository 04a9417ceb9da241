"""Your answers match code that adds 1 to every digit.
Once a digit has taken the 1 without reaching ten, what is left to add?
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for index in reversed(range(len(digits))):
            digits[index] = (digits[index] + 1) % 10
        return digits if digits[0] else [1, *digits]
