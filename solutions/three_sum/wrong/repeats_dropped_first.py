"""Your answers match code that never uses a value twice in one triple.
What should [-3, 6, -3] give?
"""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        present = set(nums)
        return [
            [first, second, -first - second]
            for first in present
            for second in present
            if first < second < -first - second and -first - second in present
        ]
