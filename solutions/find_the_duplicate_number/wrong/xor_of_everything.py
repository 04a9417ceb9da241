"""Your answers match code that cancels the items against 1 to n with XOR.
What is left when the repeated value occurs three times, and another is missing?
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        answer = 0
        for index, value in enumerate(nums):
            answer ^= index ^ value
        return answer
