"""It takes the greatest common divisor of every two values."""

from math import gcd


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        seen, stack = {0}, [0]
        while stack:
            value = nums[stack.pop()]
            for index, other in enumerate(nums):
                if gcd(value, other) > 1 and index not in seen:
                    seen.add(index)
                    stack.append(index)
        return len(seen) == len(nums)
