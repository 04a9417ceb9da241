"""Your answers match code that counts each selection of items in only one order. Can
your loops ever put a later item of nums before an earlier one?
"""


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for value in nums:
            for total in range(1, target + 1):
                if value <= total:
                    ways[total] += ways[total - value]
        return ways[target]
