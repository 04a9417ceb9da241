"""Two at a time

Twins stand side by side, so step through the list in twos. At the first two that
differ, the left one is the single number, since everything before it has paired up. If
no two differ, it is the item left over at the end.

Time O(n), for n items: the single number may be last.
Space O(1): one index.
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        for index in range(0, len(nums) - 1, 2):
            if nums[index] != nums[index + 1]:
                return nums[index]
        return nums[-1]
