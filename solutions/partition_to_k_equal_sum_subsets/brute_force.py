"""Try each item in each group

Every group must add up to share, the total divided by k. Take the items as they come,
and try each in every group that has room. If the rest cannot be placed, take it out and
try the next group. No group goes over, so placing every item makes them all equal.

Time O(kⁿ), for n items and k groups: k choices for each item.
Space O(n): the call stack and the sums.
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
