"""It searches the later items again for every subset that leaves the same sum to make."""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        def makes(i: int, rest: int) -> bool:
            if rest <= 0 or i == len(nums):
                return rest == 0
            return makes(i + 1, rest - nums[i]) or makes(i + 1, rest)

        half, odd = divmod(sum(nums), 2)
        return not odd and makes(0, half)
