"""Your answers match code that looks up a total below 0. Can an item that is larger
than the total end a sequence for it?
"""


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for value in nums:
                ways[total] += ways[total - value]
        return ways[target]
