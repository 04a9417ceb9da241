"""Plain recursion

The groups are equal when one of them holds half of the total, so an odd total fails at
once. Let makes(i, rest) say whether some of the items from index i onwards add up to
rest. Item i is either taken or left, so try both. That covers every subset, even those
that only repeat a sum already tried.

Time O(2ⁿ), for n items: two choices for each.
Space O(n): the call stack.
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        def makes(i: int, rest: int) -> bool:
            if rest <= 0 or i == len(nums):
                return rest == 0
            return makes(i + 1, rest - nums[i]) or makes(i + 1, rest)

        half, odd = divmod(sum(nums), 2)
        return not odd and makes(0, half)
