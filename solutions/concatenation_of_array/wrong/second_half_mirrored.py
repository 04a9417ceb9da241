"""Your answers match code that writes the second copy backwards.
Which item belongs straight after the end of the first copy?
"""


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        doubled = [0] * (2 * len(nums))
        for i, value in enumerate(nums):
            doubled[i] = doubled[-1 - i] = value
        return doubled
