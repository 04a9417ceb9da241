"""The set hides the repeats, but the search still walks to every one of them."""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: set[tuple[int, ...]] = set()

        def extend(start: int, chosen: tuple[int, ...], remaining: int) -> None:
            if remaining == 0:
                found.add(chosen)
            for index in range(start, len(candidates)):
                if candidates[index] > remaining:
                    break
                extend(index + 1, (*chosen, candidates[index]), remaining - candidates[index])

        extend(0, (), target)
        return [list(chosen) for chosen in found]
