"""It builds every sequence, and every one that falls short, an item at a time."""


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        def ways(rest: int) -> int:
            if rest == 0:
                return 1
            return sum(ways(rest - value) for value in nums if value <= rest)

        return ways(target)
