"""Your answers match code that lets one value become both candidates.
If the first place is empty and the item equals the second candidate, where does its vote go?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        first, second = 0, 1  # any two different values
        first_lead = second_lead = 0
        for value in nums:
            if value == first:
                first_lead += 1
            elif first_lead == 0:
                first, first_lead = value, 1
            elif value == second:
                second_lead += 1
            elif second_lead == 0:
                second, second_lead = value, 1
            else:
                first_lead -= 1
                second_lead -= 1
        return [x for x in {first, second} if nums.count(x) > len(nums) // 3]
