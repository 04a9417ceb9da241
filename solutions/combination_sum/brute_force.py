"""Any candidate at each step, with a set of sorted tuples to drop the repeats.

Time O(cᵈ · d log d), space O(a · d), for c candidates, a answers and at
most d numbers in a combination.
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: set[tuple[int, ...]] = set()

        def extend(chosen: list[int]) -> None:
            if sum(chosen) == target:
                found.add(tuple(sorted(chosen)))
            elif sum(chosen) < target:
                for value in candidates:
                    extend([*chosen, value])

        extend([])
        return [list(combination) for combination in found]
