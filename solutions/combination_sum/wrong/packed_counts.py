"""Your answers match code that packs the counts into one number, and so takes two
different combinations for the same. What happens when a count outgrows its digit?
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[dict[int, list[int]]] = [{} for _ in range(target + 1)]
        ways[0][0] = []
        for total in range(target):
            for key, way in ways[total].items():
                for place, value in enumerate(candidates):
                    if total + value <= target:
                        ways[total + value][key + 10**place] = [*way, value]
        return list(ways[target].values())
