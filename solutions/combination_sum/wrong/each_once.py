"""Your answers match code that uses each candidate once at most.
Which candidates should still be on offer just after you take one?
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if target == 0:
            return [[]]
        return [
            [value, *rest]
            for index, value in enumerate(candidates)
            if value <= target
            for rest in self.combinationSum(candidates[index + 1 :], target - value)
        ]
