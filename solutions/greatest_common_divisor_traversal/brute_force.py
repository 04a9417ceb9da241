"""Test every pair

Jumps work both ways, so it is enough that index 0 can reach all the others. Search from
there, and find each index's neighbours by taking the greatest common divisor with every
other value. Most of those tests repeat what the values' few primes would have said.

Time O(n² log m), for n values of at most m: a gcd for each pair.
Space O(n): the seen set and the stack.
"""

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
