"""Boyer-Moore voting with two candidates

Let three different items cancel each other. That happens at most n/3 times, and costs
any value at most one copy each time, so a winner is never used up. The items not yet
cancelled have at most two values, first and second, and each lead is the number of its
spare copies. A value can also survive just by coming late, so count both again.

    item     7   4   7    9   4
    spare    7   74  774  7   74

Time O(n), for n items: one pass to vote, and two to count.
Space O(1): two candidates and their leads.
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
        return [x for x in (first, second) if nums.count(x) > len(nums) // 3]
