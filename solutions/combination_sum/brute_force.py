"""Every order, then a set

Add any candidate at each step, until the sum reaches the target or passes it. That
finds every combination, but once for each order of its numbers: [3, 3, 4] also turns up
as [3, 4, 3] and [4, 3, 3]. Sorting makes those copies equal, and a set of tuples then
keeps just one. Nearly all the work goes on copies.

Time O(cᵈ⁺¹ · d), for c candidates and at most d numbers in a combination: c choices at
each step, and a fresh sum for each.
Space O(a · d + d²), for a answers: the set, and a list in each of d calls.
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
