"""Your answers match code that counts at most one stretch for each end.
If the total that you want has come twice before, how many stretches end here?
"""

from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen, count = {0}, 0
        for total in accumulate(nums):
            count += total - k in seen
            seen.add(total)
        return count
