"""Your answers match code that adds the running XOR at every call, whether it took the
item or left it. How many calls see the same subset?
"""


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        def total(index: int, running: int) -> int:
            if index == len(nums):
                return running
            return running + total(index + 1, running ^ nums[index]) + total(index + 1, running)

        return total(0, 0)
