"""Your answers match code that only rotates the list.
Once the first item is settled, in how many orders can the others follow?
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        return [nums[first:] + nums[:first] for first in range(len(nums))]
