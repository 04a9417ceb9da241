"""Your answers match code that misses a combination if it needs every copy of
the largest value. What do you test first when the items have run out?
"""


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []

        def decide(index: int, chosen: list[int], remaining: int) -> None:
            if index == len(candidates) or remaining < 0:
                return
            if remaining == 0:
                found.append(chosen)
                return
            value = candidates[index]
            decide(index + 1, [*chosen, value], remaining - value)
            while index < len(candidates) and candidates[index] == value:
                index += 1
            decide(index, chosen, remaining)

        decide(0, [], target)
        return found
