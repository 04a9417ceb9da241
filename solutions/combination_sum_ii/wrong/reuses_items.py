"""Your answers match code that can choose one item again and again.
Is the item that you just took still on offer in the next call?
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []

        def extend(start: int, chosen: list[int], remaining: int) -> None:
            if remaining == 0:
                found.append(chosen)
            for index in range(start, len(candidates)):
                value = candidates[index]
                if value > remaining:
                    break
                if index == start or value != candidates[index - 1]:
                    extend(index, [*chosen, value], remaining - value)

        extend(0, [], target)
        return found
