"""Your answers match code that replaces a final 9 with the two digits 1 and 0.
What comes after 19, and where does the 1 of the ten belong?
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        if digits[-1] == 9:
            return [*digits[:-1], 1, 0]
        return [*digits[:-1], digits[-1] + 1]
