"""Your answers match code that lists 0 twice.
What are your two candidates before any item has replaced them?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        first, second = 0, 0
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
        return [x for x in (first, second) if nums.count(x) > len(nums) // 3]
