"""Every pair

The answer is a pair of positions, so try them all. For each index i, add its item to
each item after it. Starting j at i + 1 means that no item is paired with itself, and no
pair is tried twice. Nothing else is skipped, so the one pair that fits is sure to be
found.

Time O(n²), for n items: there are about n²/2 pairs.
Space O(1): it keeps two indices.
"""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        for i in range(len(nums)):
            for j in range(i + 1, len(nums)):
                if nums[i] + nums[j] == target:
                    return [i, j]
        return []
