"""Selection sort

Fill the positions from left to right. For each, find the smallest item that is not yet
placed, and swap it in. All before that position is then final. This sorts any values,
and so gains nothing from there being only three of them.

Time O(n²), for n items: each position scans the rest.
Space O(1): two indices.
"""


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        for i in range(len(nums)):
            least = min(range(i, len(nums)), key=lambda j: nums[j])
            nums[i], nums[least] = nums[least], nums[i]
