"""Your answers match code that gives up at the first candidate that is too
large. What do you know about the candidates that come after it?
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []

        def extend(start: int, chosen: list[int], remaining: int) -> None:
            if remaining == 0:
                found.append(chosen)
            for index in range(start, len(candidates)):
                if candidates[index] > remaining:
                    break
                extend(index, [*chosen, candidates[index]], remaining - candidates[index])

        extend(0, [], target)
        return found
