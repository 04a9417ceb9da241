"""It meets each split again for every way to number the groups, and places the large
items last.
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, extra = divmod(sum(nums), k)
        sums = [0] * k

        def place(index: int) -> bool:
            if index == len(nums):
                return True
            for group in range(k):
                if sums[group] + nums[index] <= share:
                    sums[group] += nums[index]
                    if place(index + 1):
                        return True
                    sums[group] -= nums[index]
            return False

        return extra == 0 and place(0)
