"""Your answers match code that uses each value once at most, however many items
have it. Which equal items lead to a repeat, and which to a new combination?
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
                if value <= remaining and (index == 0 or value != candidates[index - 1]):
                    extend(index + 1, [*chosen, value], remaining - value)

        extend(0, [], target)
        return found
