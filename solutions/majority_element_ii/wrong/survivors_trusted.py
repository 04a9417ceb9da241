"""Your answers match code that reports whoever is left after the voting.
In [1, 2, 3, 4], who is left, and how many copies does it have?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        first, second = 0, 1  # any two different values
        first_lead = second_lead = 0
        for value in nums:
            if value == first:
                first_lead += 1
            elif value == second:
                second_lead += 1
            elif first_lead == 0:
                first, first_lead = value, 1
            elif second_lead == 0:
                second, second_lead = value, 1
            else:
                first_lead -= 1
                second_lead -= 1
        return [first] * (first_lead > 0) + [second] * (second_lead > 0)
