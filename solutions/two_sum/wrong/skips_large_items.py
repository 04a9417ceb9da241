"""Your answers match code that skips the items that are larger than the target.
What could the partner of such an item be?
"""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        wanted: dict[int, int] = {}
        for index, value in enumerate(nums):
            if value > target:
                continue
            if value in wanted:
                return [wanted[value], index]
            wanted[target - value] = index
        return []
