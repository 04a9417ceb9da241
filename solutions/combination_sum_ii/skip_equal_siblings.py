"""Sort, try each value once as the next item, and stop at one that is too big.

Time O(p · c), space O(c) besides the answer, for c candidates and p different
combinations that add up to the target or less.
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                value = candidates[index]
                if value > remaining:
                    break
                if index > start and value == candidates[index - 1]:
                    continue
                chosen.append(value)
                extend(index + 1, remaining - value)
                chosen.pop()

        extend(0, target)
        return found
