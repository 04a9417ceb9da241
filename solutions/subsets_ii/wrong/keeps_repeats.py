"""Your answers match code that treats equal items as different ones.
In how many ways does your code build [5] out of [5, 5]?
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for value in sorted(nums):
            subsets += [[*subset, value] for subset in subsets]
        return subsets
