"""Your answers match code that stops going through nums at the first item that does not
fit. Is nums sorted?
"""


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for value in nums:
                if value > total:
                    break
                ways[total] += ways[total - value]
        return ways[target]
