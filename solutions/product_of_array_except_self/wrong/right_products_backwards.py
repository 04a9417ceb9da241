"""Your answers match code that pairs each left part with the right part of the mirror index.
In which order did you collect the products from the right?
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        before, after = [1], [1]
        for i in range(len(nums) - 1):
            before.append(before[-1] * nums[i])
            after.append(after[-1] * nums[-1 - i])
        return [left * right for left, right in zip(before, after)]
