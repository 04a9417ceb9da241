"""Plain recursion

Let ways(i, total) count the choices of signs for the items from index i onwards that
take a running total to target. Try a plus and a minus on item i, and add the two
counts. Every choice of signs is walked to its end, even when another has already passed
through the same total.

Time O(2ⁿ), for n items: two signs for each.
Space O(n): the call stack.
"""


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        def ways(i: int, total: int) -> int:
            if i == len(nums):
                return int(total == target)
            plus = ways(i + 1, total + nums[i])
            return plus + ways(i + 1, total - nums[i])

        return ways(0, 0)
