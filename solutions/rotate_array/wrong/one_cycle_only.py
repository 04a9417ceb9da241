"""Your answers match code that follows a single chain of hops from index 0.
With four items and k = 2, does that chain ever reach index 1?
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        at, carried = 0, nums[0]
        while True:
            at = (at + k) % len(nums)
            nums[at], carried = carried, nums[at]
            if at == 0:
                break
