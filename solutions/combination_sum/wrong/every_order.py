"""Your answers match code that lists a combination once for each order of its
numbers. After [4, 6], what keeps your search from finding [6, 4]?
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if target == 0:
            return [[]]
        return [
            [value, *rest]
            for value in candidates
            if value <= target
            for rest in self.combinationSum(candidates, target - value)
        ]
