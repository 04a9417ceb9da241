"""Every set of houses

A plan says yes or no to each house, and product lists every plan. One is legal if no
house is taken along with the house before it. The index -1 is the last house, so that
same test closes the ring. Add up the cash of each legal plan with compress, and keep
the largest sum. A lone house would count as its own neighbour, so it is answered
first.

Time O(n · 2ⁿ), for n houses: there are 2ⁿ plans, each tested in n steps.
Space O(n): it holds one plan at a time.
"""

from itertools import compress, product


class Solution:
    def rob(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        return max(
            sum(compress(nums, plan))
            for plan in product((False, True), repeat=len(nums))
            if not any(plan[i - 1] and plan[i] for i in range(len(nums)))
        )
