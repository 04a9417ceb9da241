"""Your answers match code that leaves the last item out of its search.
What if all the pairs come first?
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) // 2 - 1
        while low < high:
            middle = (low + high) // 2
            if nums[2 * middle] == nums[2 * middle + 1]:
                low = middle + 1
            else:
                high = middle
        return nums[2 * low]
