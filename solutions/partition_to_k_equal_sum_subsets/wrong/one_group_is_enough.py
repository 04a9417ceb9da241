"""Your answers match code that says yes once a single group has the right sum. With
three groups or more, what do you know about the items that are left?
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, extra = divmod(sum(nums), k)
        sums = {0}
        for num in nums:
            sums |= {total + num for total in sums}
        return extra == 0 and max(nums) <= share and share in sums
