"""Each item doubles the answer: every subset so far gets a twin that has it.

Time O(2ⁿ · n), space O(2ⁿ · n).
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for value in nums:
            found += [[*subset, value] for subset in found]
        return found
