"""Your answers match code that never makes the list longer.
What is still left to add when every digit was a 9?
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for index in reversed(range(len(digits))):
            if digits[index] < 9:
                digits[index] += 1
                break
            digits[index] = 0
        return digits
