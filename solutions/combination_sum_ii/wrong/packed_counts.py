"""Your answers match code that spots repeated combinations by a number made of
their counts. If one candidate comes many times, can two combinations get one number?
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
