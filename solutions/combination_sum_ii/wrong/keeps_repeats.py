"""Your answers match code that lists a combination once for each choice of
positions. What is new about trying a second 3 where you have just tried a 3?
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        if target == 0:
            return [[]]
        return [
            [value, *rest]
            for index, value in enumerate(candidates)
            if value <= target
            for rest in self.combinationSum2(candidates[index + 1 :], target - value)
        ]
