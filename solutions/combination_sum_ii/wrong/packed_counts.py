"""Your answers match code that packs the counts into one number, and so takes two
different combinations for the same. What happens when a count outgrows its digit?
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        values = sorted(set(candidates))
        ways: list[dict[int, list[int]]] = [{} for _ in range(target + 1)]
        ways[0][0] = []
        for value in candidates:
            digit = 10 ** values.index(value)
            for total in range(target, value - 1, -1):
                for key, way in ways[total - value].items():
                    ways[total][key + digit] = [*way, value]
        return list(ways[target].values())
